import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { contentsOf, openDesk } from "./desk.test-support.ts";

const IGNORE = "printf '.env*\\n*.bin\\nout/\\n' > .gitignore; git add .; git commit -qm Ignore";

function open(workspace = "shared") {
  const desk = openDesk({ workspace });
  desk.sh(IGNORE);
  return desk;
}

describe("in a shared folder", () => {
  test("an ignored file that a job renamed comes back, and never gets into git", async () => {
    const { sh, job, order, read, repo } = open();
    sh("echo KEY=hunter2 > .env.local; chmod 600 .env.local");
    expect((await job("mv .env.local settings.txt")).note).toContain("`.env.local`");
    await job("true");
    expect(await order("undo 000001")).toContain("undone");
    expect([read(".env.local"), read("settings.txt")]).toEqual(["KEY=hunter2\n", undefined]);
    expect(statSync(join(repo, ".env.local")).mode & 0o777).toBe(0o600);
    expect(await order("redo")).toContain("redone");
    expect([read(".env.local"), read("settings.txt")]).toEqual([undefined, "KEY=hunter2\n"]);
    expect(sh("git cat-file --batch-all-objects --batch")).not.toContain("hunter2");
  });

  test("undo asks about what the owner may have edited while the job ran", async () => {
    const { start, sh, order, repo } = open();
    const job = await start("fix the bug");
    sh("echo job > a.txt; echo mine > b.txt; echo notes > notes.md");
    await job.finish(`I changed ${repo}/a.txt.`);
    const after = contentsOf(repo);
    expect(await order("undo")).toContain("the job or you changed `b.txt`, `notes.md`");
    expect(contentsOf(repo)).toEqual(after);
    expect(await order("undo rest")).toContain("I left `b.txt`, `notes.md` alone");
    expect(contentsOf(repo)).toEqual({ ...after, "a.txt": "a\n" });
    await order("redo");
    await order("undo all");
    expect(sh("git status --short")).toBe("");
    await order("redo");
    expect(contentsOf(repo)).toEqual(after);
  });

  test("undo after a job that changed nothing leaves the job before it", async () => {
    const { job, order, read } = open();
    await job("echo one > a.txt");
    await job("true");
    expect(await order("undo")).toMatch(/nothing to undo.*send \/router undo 000001/);
    expect(read("a.txt")).toBe("one\n");
  });

  test.each([
    ["a reset", "git reset -q HEAD~1", "main moved from"],
    ["a hard reset", "git reset -q --hard HEAD~1 # a.txt", "main moved from"],
    ["a commit", "echo x > a.txt; git commit -qam Theirs", "main moved from"],
    [
      "a switch of branch",
      "git switch -qc other; echo x > a.txt; git commit -qam Theirs",
      "from main to other",
    ],
    ["a detached head", "git checkout -q --detach HEAD~1 # a.txt", "from main to"],
  ])("%s is reported, undone and redone", async (_, line, note) => {
    const { sh, job, order, repo } = open();
    sh("echo more >> a.txt; git commit -qam Mine");
    const state = () => [sh("git status -sb; git log --format=%H"), contentsOf(repo)];
    const before = state();
    expect(await job(line)).toMatchObject({ isChanged: true, note: expect.stringContaining(note) });
    const after = state();
    sh("git reflog expire --expire=all --all; git gc -q --prune=now");
    expect(await order("undo")).toContain("is back at");
    expect(state()).toEqual(before);
    sh("git reflog expire --expire=all --all; git gc -q --prune=now");
    await order("redo");
    expect(state()).toEqual(after);
  });

  test("a commit that the owner made meanwhile, or since, is not taken back unasked", async () => {
    const { sh, job, order, read } = open();
    await job("echo x > a.txt; git commit -q --allow-empty -m Mine", "fix a.txt");
    expect(await order("undo")).toContain("whether the job or you committed");
    sh("git commit -q --allow-empty -m Later");
    expect(await order("undo")).toContain("has moved on since");
    await order("undo all");
    expect([read("a.txt"), sh("git log -2 --format=%s")]).toEqual(["a\n", "Later\nMine"]);
  });

  test("what a job staged is unstaged, and a file can trade places with a folder", async () => {
    const { sh, job, order } = open();
    await job("git mv a.txt c.txt; rm b.txt; mkdir b.txt; echo x > b.txt/in");
    await order("undo");
    expect(sh("git status --short")).toBe("");
    await order("redo");
    expect(sh("git status --short; cat b.txt/in")).toMatch(/R {2}a.txt -> c.txt[^]*\nx$/);
  });

  test("a job that a crash cut off has a diff and an undo, even after git gc", async () => {
    const { sh, start, order, read } = open();
    sh("echo unsaved >> a.txt; echo KEY=1 > .env");
    await start("fix it");
    sh("echo half > a.txt; rm .env; git gc -q --prune=now");
    expect(await order("diff")).toContain("-unsaved");
    expect(await order("undo")).toContain("cannot tell");
    await order("undo all");
    expect([read("a.txt"), read(".env")]).toEqual(["a\nunsaved\n", "KEY=1\n"]);
  });

  test("what is too large to keep stays in place, and undo asks", async () => {
    const { sh, job, order, read, repo } = open();
    sh("truncate -s 21M big.bin");
    await job("mv big.bin moved.dat; echo x > a.txt");
    expect(await order("undo")).toMatch(/`big.bin`, `moved.dat` changed, but was too large/);
    expect(read("a.txt")).toBe("x\n");
    await order("undo rest");
    expect([read("a.txt"), existsSync(join(repo, "moved.dat"))]).toEqual(["a\n", true]);
  });

  test("a cache that a job made is no obstacle, and an ignored file edited since stays", async () => {
    const { sh, job, order, read } = open();
    await job("mkdir out; echo 1 > out/cache; echo x > a.txt; echo A > .env", "fix a.txt and .env");
    sh("echo 2 > out/cache; echo B >> .env");
    expect(await order("undo")).toContain("`.env` has changed again since");
    await order("undo rest");
    expect(["a.txt", ".env", "out/cache"].map(read)).toEqual(["a\n", "A\nB\n", "2\n"]);
  });

  test("undo follows no link that stands where a folder was", async () => {
    const { sh, job, order, folder } = open();
    await job("mkdir src; echo x > src/c.txt");
    sh("mv src ../elsewhere; ln -s ../elsewhere src");
    expect(await order("undo")).toContain("`src/c.txt` changed after that job");
    expect(contentsOf(join(folder, "elsewhere"))).toEqual({ "c.txt": "x\n" });
  });

  test("snapshots and copies are kept for 30 days, and then deleted", async () => {
    const { sh, job, order, workbench, waitDays, stored } = open();
    sh("echo KEY=hunter2 > .env");
    await job("rm .env; echo x > a.txt");
    waitDays(29);
    await workbench.tidy();
    expect(await order("undo")).toContain("undone");
    await order("redo");
    waitDays(31);
    await workbench.tidy();
    expect(sh("git for-each-ref --format='%(refname)'")).toBe("refs/heads/main");
    expect(stored()).not.toContain("hunter2");
  });
});

describe("in a worktree", () => {
  test("undo and redo cover ignored files too, and outlast an idle day", async () => {
    const { job, order, tree, workbench, waitDays } = open("worktree");
    await job("echo x > a.txt; echo KEY=1 > .env");
    const after = contentsOf(tree().root);
    await order("undo");
    expect(contentsOf(tree().root)).not.toHaveProperty([".env"]);
    waitDays(2);
    await workbench.tidy();
    await order("redo");
    expect(contentsOf(tree().root)).toEqual(after);
  });

  test.each(["", "--hard"])("undo restores the commit that a reset %s dropped", async (how) => {
    const { job, order, tree, git, sh } = open("worktree");
    await job("echo x > a.txt");
    const tip = git("rev-parse", tree().name);
    expect((await job(`git reset -q ${how} HEAD~1`)).note).toContain("moved from");
    await order("undo");
    expect(sh("git rev-parse HEAD; git status --short", tree().root)).toBe(tip);
  });
});
