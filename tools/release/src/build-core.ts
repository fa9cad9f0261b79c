// Compiles gate-core for publishing, into the folder given or its `dist/`. The workspace uses its source.
import { glob, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { copyReader } from "@openclaw-gates/gate-core/build";
import { run } from "./support.ts";
import { CORE, folderOf, READER, ROOT } from "./workspace.ts";

const outDir = process.argv[2] ?? join(folderOf(CORE), "dist");
// The reader is a private package, so it goes inside.
const readerDir = join(outDir, "reader");

await rm(outDir, { recursive: true, force: true });
for (const [folder, out] of [
  [folderOf(CORE), outDir],
  [READER, readerDir],
] as const) {
  const project = join(folder, "tsconfig.build.json");
  await run(join(ROOT, "node_modules/.bin/tsc"), ["--project", project, "--outDir", out]);
}
await copyReader(readerDir);

for await (const name of glob("**/*.{d.ts,js}", { cwd: outDir })) {
  const path = join(outDir, name);
  const reader = `./${relative(dirname(path), join(readerDir, "index.js"))}`;
  const code = (await readFile(path, "utf8")).replaceAll("@openclaw-gates/reader", reader);
  // With this, a gate type-checks without OpenClaw's gigabyte, and gets its types when it is there.
  const excuse = name.endsWith(".d.ts") ? "// @ts-ignore: an optional peer\n$&" : "$&";
  await writeFile(path, code.replace(/^import .* from "openclaw\//gmu, excuse));
}
