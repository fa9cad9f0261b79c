// Builds the folder that each plugin ships as `reader/`: the model, its runtime and the program around them.
import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Options } from "tsup";
import { CACHE_ENTRY, ZOD_IN_ENGLISH } from "./bundling.ts";
import { READER } from "./workspace.ts";

const outDir = join(READER, "dist");
const inReader = createRequire(join(READER, "package.json"));

const RUNTIME = "ort-wasm-simd-threaded";

const options: Options = {
  outDir,
  outExtension: () => ({ js: ".mjs" }),
  format: "esm",
  target: "node22",
  config: false,
  silent: true,
  minify: true,
  removeNodeProtocol: false,
  // In a browser the runtime downloads its files. The reader only reads its own, so that code goes.
  define: { fetch: "undefined" },
};

await build({
  ...options,
  entry: { main: join(READER, "src/process/main.ts"), ...CACHE_ENTRY },
  clean: true,
  splitting: true,
  metafile: true,
  noExternal: [/./],
  esbuildPlugins: [ZOD_IN_ENGLISH],
});
await build({
  ...options,
  entry: { [RUNTIME]: inReader.resolve(`onnxruntime-web/${RUNTIME}.mjs`) },
  bundle: false,
  splitting: false,
});
const runtime = await readFile(inReader.resolve(`onnxruntime-web/${RUNTIME}.wasm`));
await writeFile(join(outDir, "runtime.wasm.gz"), gzipSync(runtime));
await cp(join(READER, "model"), outDir, { recursive: true });
await cp(join(READER, "NOTICE"), join(outDir, "NOTICE"));
