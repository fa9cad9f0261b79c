import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder } from "./support.ts";
import { enforceSizeLimit, publishedPackageJson } from "./tarball.ts";
import { CORE, folderOf, PLUGINS, readPackageJson, ROOT } from "./workspace.ts";

const core = readPackageJson(folderOf(CORE));

test("a tarball of 40 MB is refused and removed", () =>
  inScratchFolder(async (folder) => {
    const tarball = join(folder, "gate.tgz");
    writeFileSync(tarball, Buffer.alloc(39_999_999));
    await enforceSizeLimit(tarball);
    writeFileSync(tarball, Buffer.alloc(40_000_000));
    await expect(enforceSizeLimit(tarball)).rejects.toThrow("must stay under 40000000");
    expect(existsSync(tarball)).toBe(false);
  }));

test("the repository is named only where a workflow knows it", () => {
  expect(publishedPackageJson(core, CORE, {})).not.toHaveProperty("repository");
  const env = { GITHUB_SERVER_URL: "https://git.example.org", GITHUB_REPOSITORY: "us/gates" };
  expect(publishedPackageJson(core, CORE, env)).toHaveProperty("repository", {
    type: "git",
    url: "git+https://git.example.org/us/gates.git",
    directory: "packages/gate-core",
  });
});

test.each(PLUGINS)("%s declares the oldest host that the docs name", (id) => {
  const docs = readFileSync(join(ROOT, "docs/installing.md"), "utf8");
  const floor = /OpenClaw (\S+) or later/u.exec(docs)?.[1];
  expect(readPackageJson(folderOf(id))).toMatchObject({
    peerDependencies: { openclaw: `>=${floor}` },
    openclaw: {
      compat: { pluginApi: `>=${floor}`, minGatewayVersion: floor },
      install: { minHostVersion: `>=${floor}` },
    },
  });
});
