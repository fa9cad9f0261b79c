// Compiles gate-core for publishing, into the folder given or its `dist/`. The workspace uses its source.
import { glob, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { copyReader } from "@openclaw-gates/gate-core/build";
import { bundleChatExports } from "./bundle-chat-exports.ts";
import { run } from "./support.ts";
import { CHAT_EXPORTS, CORE, folderOf, READER, ROOT } from "./workspace.ts";

const outDir = process.argv[2] ?? join(folderOf(CORE), "dist");
// The private packages go inside, each in a folder of its name.
const PRIVATE = [CHAT_EXPORTS, READER];
const inside = (folder: string): string => join(outDir, basename(folder));

async function compile(folder: string, out: string): Promise<void> {
  const project = join(folder, "tsconfig.build.json");
  await run(join(ROOT, "node_modules/.bin/tsc"), ["--project", project, "--outDir", out]);
}

await rm(outDir, { recursive: true, force: true });
await compile(folderOf(CORE), outDir);
for (const folder of PRIVATE) await compile(folder, inside(folder));
await copyReader(inside(READER));
await bundleChatExports(inside(CHAT_EXPORTS));

for await (const name of glob("**/*.{d.ts,js}", { cwd: outDir })) {
  const path = join(outDir, name);
  let code = await readFile(path, "utf8");
  for (const folder of PRIVATE) {
    const entry = `./${relative(dirname(path), join(inside(folder), "index.js"))}`;
    code = code.replaceAll(`@openclaw-gates/${basename(folder)}`, entry);
  }
  // With this, a gate type-checks without OpenClaw's gigabyte, and gets its types when it is there.
  const excuse = name.endsWith(".d.ts") ? "// @ts-ignore: an optional peer\n$&" : "$&";
  await writeFile(path, code.replace(/^import .* from "openclaw\//gmu, excuse));
}
