import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

/** zod's translations are half its size, and would be parsed at each start. */
export const ZOD_IN_ENGLISH: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "zod-in-english",
  setup(bundler) {
    bundler.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** Bundled CommonJS libraries call `require` for Node's own modules. */
export const REQUIRE_BANNER = {
  js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
};

/**
 * Puts the cache in a chunk of its own. Beside code that reads a file, the host's audit takes the
 * cache's `fetch` method for a network call.
 */
export const CACHE_ENTRY = { "lru-cache": fileURLToPath(import.meta.resolve("lru-cache")) };
