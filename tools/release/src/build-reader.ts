// Builds the folder that each plugin ships as `reader/`: the model, its runtime and the program around them.
import { cp } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "tsup";
import { ZOD_IN_ENGLISH } from "./bundling.ts";
import { READER } from "./workspace.ts";

const outDir = join(READER, "dist");
const inReader = createRequire(join(READER, "package.json"));

await build({
  entry: { main: join(READER, "src/process/main.ts") },
  outDir,
  outExtension: () => ({ js: ".mjs" }),
  format: "esm",
  target: "node22",
  config: false,
  silent: true,
  clean: true,
  minify: true,
  splitting: true,
  metafile: true,
  noExternal: [/./],
  removeNodeProtocol: false,
  esbuildPlugins: [ZOD_IN_ENGLISH],
});
await cp(join(READER, "model"), outDir, { recursive: true });
await cp(join(READER, "NOTICE"), join(outDir, "NOTICE"));
for (const file of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
  await cp(inReader.resolve(`onnxruntime-web/${file}`), join(outDir, file));
}
