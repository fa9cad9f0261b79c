// The worktrees and records of changes that 755cfee left. It kept its snapshots under no ref.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFakeRouter } from "@openclaw-gates/testbed";
import { expect, onTestFinished, test } from "vitest";
import { pack, unpack } from "./packed-folder.ts";
import { fixture, readJson, ROOMS } from "./released.ts";
import { withPlugin } from "./state.test-support.ts";

const { family, topic, work } = ROOMS;

function releasedWork(repository, workspace) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gates-compat-")));
  const fake = createFakeRouter();
  onTestFinished(() => {
    fake.remove();
    rmSync(folder, { recursive: true });
  });
  unpack(readJson(fixture("work.json")), folder);
  const cwd = join(folder, repository);
  const config = { routerCommand: fake.command, workingDirectory: cwd, workspace, sandbox: "off" };
  return {
    folder,
    sh: (line) => execSync(line, { cwd, encoding: "utf8", stdio: "pipe" }).trim(),
    open: (use) =>
      withPlugin("router-bridge", { stateDir: join(folder, "state"), config }, async (host) => {
        await use((room, line) => host.chat(room, `/router ${line}`));
        expect(host.warnings.filter((line) => !line.includes("interrupted"))).toEqual([]);
      }),
  };
}

test("a shared folder's jobs can be redone and undone, and are safe from git gc from the first start on", () => {
  const { sh, open } = releasedWork("blog", "shared");
  return open(async (order) => {
    sh("git gc -q --prune=now");
    expect(await order(work, "redo")).toContain("redone");
    expect(sh("cat a.txt c.txt")).toBe("two\nthree");
    for (let job = 0; job < 3; job++) expect(await order(work, "undo")).toContain(": undone");
    expect(sh("git status --short")).toBe("");
  });
});

test("a branch takes a further job and is merged, and its ignored file is kept", () => {
  const { sh, open } = releasedWork("shop", "worktree");
  return open(async (order) => {
    expect(await order(family, "undo")).toContain("undone. (`c.txt`)");
    await order(family, "run more [sh echo new > d.txt]");
    const [, kept] = /^Merged[^]*You can find that in (\S+)/.exec(await order(family, "merge"));
    expect(sh("git ls-files; cat a.txt")).toBe("a.txt\nb.txt\nd.txt\none");
    expect(readFileSync(join(kept, ".env"), "utf8")).toBe("KEY=1\n");
  });
});

test("a job that a crash cut off has its diff, and can be merged", () => {
  const { sh, open } = releasedWork("shop", "worktree");
  return open(async (order) => {
    expect(await order(topic, "diff")).toContain("+half");
    expect(await order(topic, "merge")).toContain("Merged");
    expect(sh("cat b.txt")).toBe("half");
  });
});

test("a branch that was merged and half cleared up takes nothing from main", () => {
  const { folder, sh, open } = releasedWork("shop", "worktree");
  const [{ root, name }] = readJson(
    join(folder, "state/openclaw-gates/router-bridge/work/work.json"),
  ).branches;
  sh(`git merge -q ${name}; rm ${root}/.git ${root}/b.txt`);
  return open(async (order) => {
    expect(await order(family, "merge")).toContain("nothing that main lacks");
    expect(sh("git ls-files")).toBe("a.txt\nb.txt\nc.txt");
  });
});

test("purge leaves no task text, and keeps the way to undo", () => {
  const { folder, sh, open } = releasedWork("shop", "worktree");
  const stored = () => JSON.stringify(pack(folder, /ledger/)) + sh("git log --all");
  expect(stored()).toContain("zebra");
  return open(async (order) => {
    await order(family, "purge");
    expect(await order(family, "purge yes")).toContain("deleted");
    expect(stored()).not.toContain("zebra");
    expect(await order(family, "undo")).toContain("undone. (`c.txt`)");
  });
});
