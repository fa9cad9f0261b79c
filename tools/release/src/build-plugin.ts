// Builds the plugin in the current folder: `dist/` with core bundled in, and the manifest.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { GatePlugin } from "@openclaw-gates/gate-core";
import { build } from "tsup";

await build({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node22",
  config: false,
  silent: true,
  clean: true,
  minify: true,
  splitting: true,
  // The licences in a tarball are those of what this lists.
  metafile: true,
  external: [/^openclaw(\/|$)/],
  // Stripping the prefix would break `node:sqlite`.
  removeNodeProtocol: false,
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});

const entry = (await import(pathToFileURL(resolve("dist/index.js")).href)) as {
  default: GatePlugin;
};
await writeFile("openclaw.plugin.json", `${JSON.stringify(entry.default.manifest(), null, 2)}\n`);
