import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "tsup";
import { REQUIRE_BANNER } from "./bundling.ts";
import { filesListedIn, libraryLicences, METAFILE } from "./notices.ts";
import { CHAT_EXPORTS } from "./workspace.ts";

/** With its libraries and their licences, so that gate-core need not depend on them. */
export async function bundleChatExports(outDir: string): Promise<void> {
  await build({
    entry: { index: join(CHAT_EXPORTS, "src/index.ts") },
    outDir,
    outExtension: () => ({ js: ".js" }),
    format: "esm",
    target: "node22",
    config: false,
    silent: true,
    splitting: true,
    metafile: true,
    // gate-core has these two anyway.
    external: ["lru-cache", "zod"],
    noExternal: [/^(?!lru-cache$|zod$)/],
    removeNodeProtocol: false,
    banner: REQUIRE_BANNER,
  });
  const metafile = join(outDir, METAFILE);
  const licences = libraryLicences(filesListedIn(metafile, process.cwd()));
  await writeFile(join(outDir, "THIRD-PARTY-LICENSES"), licences);
  await rm(metafile);
}
