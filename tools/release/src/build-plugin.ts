// Builds the plugin in the current folder: `dist/` with core and the notices, and the manifest.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { GatePlugin } from "@openclaw-gates/gate-core/internal";
import { copyReader } from "@openclaw-gates/gate-core/build";
import { build } from "tsup";
import { buildControlUi } from "./build-control-ui.ts";
import { CACHE_ENTRY, REQUIRE_BANNER, ZOD_IN_ENGLISH } from "./bundling.ts";
import { writeNotices } from "./notices.ts";

await build({
  entry: { index: "src/index.ts", ...CACHE_ENTRY },
  format: "esm",
  target: "node22",
  config: false,
  silent: true,
  clean: true,
  minify: true,
  splitting: true,
  esbuildPlugins: [ZOD_IN_ENGLISH],
  // The licences in a tarball are those of what this lists.
  metafile: true,
  external: [/^openclaw(\/|$)/],
  // Stripping the prefix would break `node:sqlite`.
  removeNodeProtocol: false,
  banner: REQUIRE_BANNER,
});
await copyReader("dist");
writeNotices(".");

const entry = (await import(pathToFileURL(resolve("dist/index.js")).href)) as {
  default: GatePlugin;
};
const manifest = { ...entry.default.manifest(), controlUi: await buildControlUi(entry.default.id) };
await writeFile("openclaw.plugin.json", `${JSON.stringify(manifest, null, 2)}\n`);
