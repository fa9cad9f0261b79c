import { copyFile, rm, writeFile } from "node:fs/promises";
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
// Only the scorers read this, so a gate that uses none can leave it out.
await copyFile(
  new URL(import.meta.resolve("@openclaw-gates/gate-core/vectors.bin")),
  "dist/vectors.bin",
);

const { default: plugin } = await import("./dist/index.js");
await writeFile("openclaw.plugin.json", JSON.stringify(plugin.manifest(), null, 2));
