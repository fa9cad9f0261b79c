import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder, run } from "./support.ts";
import { CORE, folderOf, PACKAGES, readPackageJson, ROOT } from "./workspace.ts";

test("a changeset for core alone releases every plugin that bundles it", { timeout: 120_000 }, () =>
  inScratchFolder(async (cwd) => {
    const packages = PACKAGES.map((id) => `packages/${id}/package.json`);
    const workspace = ["package.json", "pnpm-workspace.yaml", ".changeset/config.json"];
    for (const path of [...workspace, ...packages]) cpSync(join(ROOT, path), join(cwd, path));
    symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
    writeFileSync(
      join(cwd, ".changeset/fix.md"),
      `---\n"@openclaw-gates/${CORE}": patch\n---\nA fix.\n`,
    );
    await run("git", ["init"], { cwd });
    await run(join(ROOT, "node_modules/.bin/changeset"), ["version"], { cwd });

    const next = readPackageJson(folderOf(CORE)).version.replace(
      /\d+$/u,
      (patch) => `${Number(patch) + 1}`,
    );
    const versions = PACKAGES.map((id) => readPackageJson(join(cwd, "packages", id)).version);
    expect(versions).toEqual(PACKAGES.map(() => next));
  }),
);
