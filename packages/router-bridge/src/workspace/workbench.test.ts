import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRig, FIX, GROUP, initRepository, waitUntil } from "../rig.test-support.ts";

const inThread = (thread) => ({ place: { ...GROUP, thread } });
const task = (script) => `${FIX} [sh ${script}] [say Fixed.]`;

function open(config = {}, options = {}) {
  const rig = createRig(config, options);
  const git = initRepository(rig.workspace);
  const path = (name) => join(rig.workspace, name);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : undefined);
  return { rig, git, read, write: (name, text) => writeFileSync(path(name), text) };
}

/** Puts a script first on the PATH under a program's name. */
function fakeProgram(rig, name, script) {
  const bin = join(rig.fake.folder, "bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe.each(["router-bridge", "router-acp"])("in a shared folder, on %s", (backendMode) => {
  test("diff and undo cover the job's changes, and none of the owner's", async () => {
    const { rig, git, read, write } = open({ backendMode });
    write("a.txt", "a\nmine\n");
    write("notes.txt", "untracked\n");
    git("add", "a.txt");
    const report = await rig.finish(task("echo theirs >> a.txt; echo new > c.txt; rm b.txt"));
    expect(report).toMatch(
      /Fixed\.\n\nIn repo:\n`a.txt` \+1 −0\n`b.txt` \+0 −1\n`c.txt` \+1 −0\nIt was done in/,
    );
    write("later.txt", "mine too\n");
    const diff = await rig.command("diff");
    expect(diff).toContain("+theirs");
    expect(diff).not.toMatch(/\+mine|notes|later/);

    expect(await rig.command("undo")).toContain("undone");
    expect(["a.txt", "b.txt", "c.txt", "later.txt"].map(read)).toEqual([
      "a\nmine\n",
      "b\n",
      undefined,
      "mine too\n",
    ]);
    expect(git("status", "--short")).toBe("M  a.txt\n?? later.txt\n?? notes.txt");
    expect(await rig.command("undo")).toContain("No job here has changes left");
  });
});

describe("in a shared folder", () => {
  test("undo refuses, naming the files, where they have changed since", async () => {
    const { rig, read, write } = open();
    await rig.finish(task("echo x > a.txt; echo y > c.txt; rm b.txt"));
    write("a.txt", "mine\n");
    write("b.txt", "back\n");
    expect(await rig.command("undo")).toContain(
      "Nothing was undone: `a.txt`, `b.txt` changed after that job",
    );
    expect(["a.txt", "b.txt", "c.txt"].map(read)).toEqual(["mine\n", "back\n", "y\n"]);
  });

  test("undo spares the owner's ignored file, though the job un-ignored it", async () => {
    const { rig, read, write } = open();
    write(".gitignore", ".env\n");
    write(".env", "KEY=mine\n");
    await rig.finish(task("rm .gitignore"));
    expect(await rig.command("diff")).not.toContain("KEY=");
    await rig.command("undo");
    expect([read(".env"), read(".gitignore")]).toEqual(["KEY=mine\n", ".env\n"]);
  });

  test("a binary file is named, and a huge diff goes as a file or is cut", async () => {
    const files = [];
    const sendPost = async (_, { file }) => (files.push(file) === 1 ? {} : undefined);
    const { rig } = open({}, { host: { sendPost } });
    expect(await rig.finish(task("head -c 99 /dev/zero > c.bin; seq 900000 > d.txt"))).toContain(
      "`c.bin` (binary)",
    );
    expect(await rig.command("diff")).toContain("came as a file");
    expect(files[0].text).toMatch(/\+1\n[^]*Cut at 4 MB/);
    const inline = await rig.command("diff");
    expect(inline).toContain("For all of it: git -C");
    expect(inline.length).toBeLessThan(3500);
  });

  test("a folder that is no repository runs jobs, and says what diff needs", async () => {
    const rig = createRig();
    expect(await rig.finish(FIX)).toContain("done");
    expect(await rig.command("diff")).toContain("Run git init there");
  });

  test("only owners and listed senders may look or act", async () => {
    const { rig } = open({ allowedSenders: ["telegram:Ines"] });
    await rig.finish(task("echo x > a.txt"));
    for (const command of ["diff", "undo", "merge", "pr", "discard", "new", "repo x"]) {
      expect(await rig.room.command("Theo", command)).toContain("Only an owner");
    }
    expect(await rig.room.command("Ines", "diff")).toContain("+x");
    expect(await rig.command("diff", inThread("9"))).toContain("no such job");
  });
});

describe("with worktrees", () => {
  const WORKTREES = { workspace: "worktree" };
  const trees = (rig) => readdirSync(join(rig.stateDir, "work/trees"));

  test("threads work side by side, and only a merge reaches the owner's checkout", async () => {
    const { rig, git, read } = open({ ...WORKTREES, holdMs: 0 });
    await rig.say(`${task("echo one > a.txt")} [wait]`, inThread("1"));
    await rig.finish(task("echo two > b.txt"), inThread("2"));
    expect(await rig.command("merge", inThread("1"))).toContain("still at work");
    rig.fake.release();
    expect((await rig.nextReply("done")).text).toMatch(
      /on branch router\/fix-the-null-check-in-src-\w{6}:/,
    );
    expect([read("a.txt"), read("b.txt"), git("status", "--short")]).toEqual(["a\n", "b\n", ""]);

    for (const thread of ["1", "2"])
      expect(await rig.command("merge", inThread(thread))).toContain("Merged");
    expect([read("a.txt"), read("b.txt"), git("branch"), trees(rig)]).toEqual([
      "one\n",
      "two\n",
      "* main",
      [],
    ]);
  });

  test("a conflict, or the owner's uncommitted work, stops a merge and loses nothing", async () => {
    const { rig, git, read, write } = open(WORKTREES);
    await rig.finish(task("echo theirs > a.txt"));
    write("a.txt", "mine\n");
    expect(await rig.command("merge")).toContain(
      "would overwrite your uncommitted work in `a.txt`",
    );
    git("commit", "--quiet", "--all", "--message=Mine");
    expect(await rig.command("merge")).toContain("main has changed the same lines in `a.txt`");
    expect([read("a.txt"), git("status", "--short")]).toEqual(["mine\n", ""]);
    expect(await rig.command("diff")).toContain("+theirs");
  });

  test("a merge moves the branch that the thread grew from, wherever the owner is now", async () => {
    const { rig, git, read } = open(WORKTREES);
    await rig.finish(task("echo theirs > a.txt"));
    git("switch", "--quiet", "--create", "other");
    await rig.command("merge");
    expect([git("show", "main:a.txt"), read("a.txt")]).toEqual(["theirs", "a\n"]);
  });

  test("undo takes back one job, and leaves a later one", async () => {
    const { rig, read } = open(WORKTREES);
    const [, id] = /^Job (\w+)/.exec(await rig.finish(task("echo one > a.txt")));
    await rig.finish(task("echo two > b.txt"));
    expect(await rig.command(`undo ${id}`)).toContain("undone");
    await rig.command("merge");
    expect([read("a.txt"), read("b.txt")]).toEqual(["a\n", "two\n"]);
    expect(await rig.command("undo")).toContain("branch has ended");
  });

  test("discarding unmerged work asks first", async () => {
    const { rig, git } = open(WORKTREES);
    await rig.finish(task("echo x > a.txt"));
    expect(await rig.command("discard yes")).toContain("not merged");
    expect(trees(rig)).toHaveLength(1);
    expect(await rig.command("discard yes")).toContain("Discarded");
    expect([trees(rig), git("branch")]).toEqual([[], "* main"]);
  });

  test("pr pushes, and chat text reaches git and gh only as text", async () => {
    const { rig, git, read } = open(WORKTREES);
    const request = '--force $(touch pwned) `id` "x"; @everyone';
    await rig.command(`run ${request}\n[sh echo x > a.txt]`);
    expect(await rig.command("pr")).toContain("has no remote");
    const remote = join(rig.fake.folder, "remote.git");
    git("init", "--quiet", "--bare", remote);
    git("remote", "add", "origin", remote);
    git("push", "--quiet", "origin", "main");
    fakeProgram(rig, "gh", "echo 'not logged in' >&2; exit 4");
    expect(await rig.command("pr")).toMatch(
      /^Pushed router\/force-touch-pwned[\w-]+ to origin, but.*gh auth login/,
    );
    expect(git("--git-dir", remote, "log", "--all", "--format=%s")).toContain(request);

    fakeProgram(rig, "gh", 'echo "$@" > ../args; cat > ../input; echo https://example.com/pull/7');
    expect(await rig.command("pr")).toContain("opened https://example.com/pull/7");
    expect(JSON.parse(read("../input"))).toMatchObject({ title: request, base: "main" });
    expect([read("../args").includes("pwned"), read("pwned"), trees(rig)]).toEqual([
      false,
      undefined,
      [],
    ]);
  });

  test("no hook or config that a job leaves is run", async () => {
    const { rig, git, read } = open(WORKTREES);
    git("config", "core.hooksPath", "hooks");
    const mark = `touch ${rig.workspace}/ran`;
    const hooks = `mkdir hooks; for h in post-merge post-commit reference-transaction; do echo '${mark}' > hooks/$h; done; chmod +x hooks/*`;
    const nested = `git init -q sub; git -C sub config core.fsmonitor '${mark}'; echo 'gitdir: sub/.git' > .git`;
    await rig.finish(task(`${hooks}; ${nested}`));
    expect(await rig.command("merge")).toContain("Merged");
    expect([read("hooks/post-merge"), read("ran")]).toEqual([`${mark}\n`, undefined]);
  });

  test("idle worktrees are removed, but never one with unmerged work", async () => {
    const { rig } = open(WORKTREES);
    await rig.finish(task("true"), inThread("1"));
    await rig.finish(task("echo x > a.txt"), inThread("2"));
    await rig.finish(task("true"), inThread("3"));
    const { branches } = JSON.parse(readFileSync(join(rig.stateDir, "work/work.json"), "utf8"));
    writeFileSync(join(branches[2].root, "by-hand.txt"), "not committed");
    rig.room.wait(2 * 86_400);
    await rig.room.runtime.logic.start();
    expect(branches.map(({ root }) => existsSync(root))).toEqual([false, true, true]);
  });

  test("a deleted folder is checked out again", async () => {
    const { rig } = open(WORKTREES);
    await rig.finish(task("echo kept > a.txt"));
    rmSync(join(rig.stateDir, "work/trees"), { recursive: true });
    expect(await rig.finish(`${FIX} [sh cat a.txt]`)).toContain("kept");
  });

  test("chat picks a repository by its name, and no other path", async () => {
    const rig = createRig({ ...WORKTREES, repos: { shop: "shop", billing: "billing" } });
    for (const name of ["shop", "billing"]) initRepository(join(rig.workspace, name));
    expect(await rig.finish(FIX)).toContain("Send /router repo with one of: shop, billing");
    expect(await rig.finish(`in Billing, ${FIX}`)).toContain("In billing");
    expect(await rig.command("repo ../..")).toContain("one of");
    await rig.command("repo shop");
    expect(await rig.finish(`in /etc, ${FIX}`)).toContain("In shop");
  });

  test.each([
    [
      "no repository",
      (rig) => rmSync(join(rig.workspace, ".git"), { recursive: true }),
      "Run git init",
    ],
    [
      "a missing git",
      (rig) => (fakeProgram(rig, "none", ""), vi.stubEnv("PATH", rig.fake.folder)),
      "git was not found. Fix: Install it",
    ],
    [
      "a full disk",
      (rig) =>
        fakeProgram(
          rig,
          "git",
          `case "$*" in *"worktree add"*) echo 'No space left on device' >&2; exit 128;; esac; PATH=${process.env.PATH} exec git "$@"`,
        ),
      "the disk is full. Fix: Free some space",
    ],
  ])("with %s no job starts, and the chat is told the fix", async (_, spoil, fix) => {
    const { rig } = open(WORKTREES);
    spoil(rig);
    expect(await rig.finish(FIX)).toContain(fix);
    await waitUntil("the job to end", () => rig.outcomes.length > 0);
    expect(rig.fake.runs()).toEqual([]);
  });
});

test("with no bubblewrap, a job that requires the sandbox neither starts nor goes to the native agent", async () => {
  const rig = createRig({ sandbox: "required" });
  fakeProgram(rig, "bwrap", "echo 'bwrap: No permissions to create new namespace' >&2; exit 1");
  expect(await rig.say(FIX)).toBe(true);
  await rig.nextReply(/not started.*Fix: Allow user namespaces/);
  vi.stubEnv("PATH", rig.fake.folder);
  expect(await rig.command("status details")).toContain("Install the package bubblewrap");
  expect(rig.fake.runs()).toEqual([]);
});
