import { join } from "node:path";
import { expect, test } from "vitest";
import { copyWorkspace } from "./copy.test-support.ts";
import { inScratchFolder, run } from "./support.ts";
import { CORE, PACKAGES, tarballOf } from "./workspace.ts";

const IN_EVERY_PACKAGE = ["LICENSE", "README.md", "dist/index.js"];
const IN_CORE = ["dist/reader/reader/NOTICE", "dist/index.d.ts", "dist/testing/index.js"];
const IN_A_PLUGIN = [
  "openclaw.plugin.json",
  "dist/reader/encoder.onnx",
  "dist/NOTICE",
  "dist/THIRD-PARTY-LICENSES",
];

const pnpm = (cwd: string, ...args: string[]) => run("npx", ["-y", "pnpm@12", ...args], { cwd });

// On a copy, since packing rebuilds the `dist/` that other tests load.
test("in a fresh clone, plain pnpm pack gives each package whole", { timeout: 600_000 }, () =>
  inScratchFolder(async (clone) => {
    copyWorkspace(clone);
    await pnpm(clone, "install", "--frozen-lockfile");
    for (const id of PACKAGES) {
      const folder = join(clone, "packages", id);
      await pnpm(folder, "pack");
      const listing = await run("tar", ["-tzf", tarballOf(id, folder)]);
      const wanted = [...IN_EVERY_PACKAGE, ...(id === CORE ? IN_CORE : IN_A_PLUGIN)];
      expect(listing.split("\n"), id).toEqual(
        expect.arrayContaining(wanted.map((path) => `package/${path}`)),
      );
    }
  }),
);
