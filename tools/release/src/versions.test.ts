import { globSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyWorkspace } from "./copy.test-support.ts";
import { inScratchFolder, run } from "./support.ts";
import { CORE, folderOf, PACKAGES, readPackageJson, ROOT } from "./workspace.ts";

const { version: current } = readPackageJson(folderOf(CORE));
const changesetsIn = (cwd: string) => globSync(join(cwd, ".changeset/*.md"));

/** Records a fix to core, runs `changeset version`, and returns the packages' versions. */
async function versionWithFix(cwd: string): Promise<string[]> {
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const fix = `---\n"@openclaw-gates/${CORE}": patch\n---\nA fix.\n`;
  writeFileSync(join(cwd, ".changeset/a-fix-to-core.md"), fix);
  await run("git", ["init"], { cwd });
  await run(join(ROOT, "node_modules/.bin/changeset"), ["version"], { cwd });
  return PACKAGES.map((id) => readPackageJson(join(cwd, "packages", id)).version);
}

test("a changeset for core alone releases every plugin that bundles it", { timeout: 120_000 }, () =>
  inScratchFolder(async (cwd) => {
    copyWorkspace(cwd);
    for (const path of changesetsIn(cwd)) rmSync(path);
    const next = current.replace(/\d+$/u, (patch) => `${Number(patch) + 1}`);
    expect(await versionWithFix(cwd)).toEqual(PACKAGES.map(() => next));
  }),
);

test("the pending changesets make one release, with changelogs", { timeout: 120_000 }, () =>
  inScratchFolder(async (cwd) => {
    copyWorkspace(cwd);
    const [next, ...others] = new Set(await versionWithFix(cwd));
    expect(next).not.toBe(current);
    expect(others).toEqual([]);
    expect(changesetsIn(cwd)).toEqual([]);
    for (const id of PACKAGES) {
      expect(readFileSync(join(cwd, "packages", id, "CHANGELOG.md"), "utf8")).toContain(
        `## ${next}`,
      );
    }
  }),
);
