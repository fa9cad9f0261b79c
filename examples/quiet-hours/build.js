import { rm, writeFile } from "node:fs/promises";
import { copyReader } from "@openclaw-gates/gate-core/build";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  format: "esm",
  // Model adapters and operator tools stay in chunks that load on first use.
  splitting: true,
  external: ["openclaw"],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
});
// The reader tells a call from a mention. Without it, only plain calls by name are known.
await copyReader("dist");

const { default: plugin } = await import("./dist/index.js");
await writeFile("openclaw.plugin.json", JSON.stringify(plugin.manifest(), null, 2));
