import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { bundledFiles, libraryLicences, METAFILE } from "./notices.ts";
import { inScratchFolder } from "./support.ts";

const library = (name: string, license?: string) =>
  JSON.stringify({ name, version: "1.0.0", license });
const FILES = {
  "node_modules/.pnpm/x/node_modules/@a/used/package.json": library("@a/used", "Apache-2.0"),
  "node_modules/.pnpm/x/node_modules/@a/used/LICENSE.md": "Its licence",
  "node_modules/.pnpm/x/node_modules/@a/used/NOTICE": "Its notice",
  "node_modules/unlicensed/package.json": library("unlicensed"),
};

function noticesOf(bytesByInput: Record<string, number>) {
  const inputs = Object.entries(bytesByInput).map(([path, bytesInOutput]) => [
    path,
    { bytesInOutput },
  ]);
  const metafile = JSON.stringify({
    outputs: { "index.js": { inputs: Object.fromEntries(inputs) } },
  });
  return inScratchFolder(async (folder) => {
    for (const [path, text] of Object.entries({
      ...FILES,
      [`plugin/dist/${METAFILE}`]: metafile,
    })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const files = bundledFiles(join(folder, "plugin"));
    return libraryLicences(files);
  });
}

test("what is left in the bundle is credited, and what was shaken out is not", async () => {
  const libraries = await noticesOf({
    "../node_modules/.pnpm/x/node_modules/@a/used/dist/index.js": 10,
    "../node_modules/unlicensed/index.js": 0,
  });
  expect(libraries).toMatch(/@a\/used 1.0.0 \(Apache-2.0\)\n\nIts licence\n\nIts notice\n$/u);
});

test("a bundled library with no licence stops the packing", async () => {
  await expect(noticesOf({ "../node_modules/unlicensed/index.js": 10 })).rejects.toThrow(
    "unlicensed 1.0.0 states no licence",
  );
});
