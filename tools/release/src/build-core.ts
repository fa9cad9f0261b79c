// Compiles gate-core for publishing, into the folder given or its `dist/`. The workspace uses its source.
import { copyFile, glob, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "./support.ts";
import { CORE, folderOf, ROOT, VECTORS } from "./workspace.ts";

const outDir = process.argv[2] ?? join(folderOf(CORE), "dist");
const project = join(folderOf(CORE), "tsconfig.build.json");

await rm(outDir, { recursive: true, force: true });
await run(join(ROOT, "node_modules/.bin/tsc"), ["--project", project, "--outDir", outDir]);
await copyFile(VECTORS, join(outDir, "meaning/vectors.bin"));

// With this, a gate type-checks without OpenClaw's gigabyte, and gets its types when it is there.
for await (const path of glob("**/*.d.ts", { cwd: outDir })) {
  const declarations = await readFile(join(outDir, path), "utf8");
  await writeFile(
    join(outDir, path),
    declarations.replace(/^import .* from "openclaw\//gmu, "// @ts-ignore: an optional peer\n$&"),
  );
}
