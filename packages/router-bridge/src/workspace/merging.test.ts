import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GROUP, waitUntil } from "../rig.test-support.ts";
import { contentsOf, openDesk } from "./desk.test-support.ts";

const LOCAL = "git -c protocol.file.allow=always";

function open(settings = {}) {
  const desk = openDesk({ workspace: "worktree", ...settings });
  desk.sh("printf '.env\\nout/\\n' > .gitignore; git add .; git commit -qm Ignore");
  return desk;
}

const keptIn = (answer) => /You can find that in (\S+)/.exec(answer)[1];

describe("what git does not hold", () => {
  const MAKE =
    "echo KEY=1 > .env; git init -q lib; echo mine > lib/x; git -C lib add x; git -C lib commit -qm Lib";

  test.each(["merge", "discard yes"])("is kept and reported by %s", async (command) => {
    const { job, order, sh } = open();
    expect((await job(`echo x > a.txt; ${MAKE}`)).note).toContain("`.env`, `lib` changed");
    await order("discard");
    const answer = await order(command);
    expect(answer).toContain("Git does not hold `.env`, `lib`");
    expect(contentsOf(keptIn(answer))).toEqual({ ".env": "KEY=1\n", "lib/x": "mine\n" });
    expect(sh("git log --format=%s", join(keptIn(answer), "lib"))).toBe("Lib");
  });

  test("keeps an idle worktree in place", async () => {
    const { job, tree, workbench, waitDays } = open();
    await job(MAKE);
    waitDays(40);
    await workbench.tidy();
    expect(contentsOf(tree().root)).toMatchObject({ ".env": "KEY=1\n", "lib/x": "mine\n" });
  });

  test("is not overwritten in the owner's checkout", async () => {
    const { job, order, sh, read } = open();
    await job("echo theirs > .env; git add -f .env");
    sh("echo mine > .env");
    expect(await order("merge")).toContain("uncommitted work in `.env`");
    expect(read(".env")).toBe("mine\n");
  });
});

test("a merge leaves what the owner has staged, and refuses to overwrite it", async () => {
  const { job, order, sh } = open();
  await job("echo x > a.txt");
  sh("echo staged | tee a.txt > b.txt; git add .; echo a > a.txt");
  expect(await order("merge")).toContain("uncommitted work in `a.txt`");
  sh("git reset -q a.txt");
  expect(await order("merge")).toContain("Merged");
  expect(sh("git status --short; cat a.txt")).toBe("M  b.txt\nx");
});

test("a branch that another worktree has checked out is not moved under it", async () => {
  const { job, order, sh } = open();
  await job("echo x > a.txt");
  sh("git switch -qc other; git worktree add -q ../second main");
  expect(await order("merge")).toContain("Nothing was merged");
  expect(sh("git show main:a.txt")).toBe("a");
});

test("a discarded branch can be brought back as the answer says, after git gc too", async () => {
  const { job, order, sh } = open();
  await job("echo x > a.txt");
  await order("discard");
  const [command, name] = /git branch (\S+) \w+/.exec(await order("discard yes"));
  expect(sh(`git gc -q --prune=now; ${command}; git show ${name}:a.txt`)).toBe("x");
});

describe("a submodule", () => {
  const COMMIT = `${LOCAL} submodule -q update --init; cd sub; echo new > x; git commit -qam New; echo loose > y`;
  function withSubmodule() {
    const desk = open();
    desk.sh(`git init -q ../lib; cd ../lib; echo old > x; git add x; git commit -qm Old`);
    desk.sh(`${LOCAL} submodule -q add ${desk.folder}/lib sub; git commit -qm Sub`);
    return desk;
  }

  test("gets the commit that a merge points it at, and its other edits are kept", async () => {
    const { job, order, sh, folder } = withSubmodule();
    await job(`${COMMIT}; git config core.fsmonitor 'touch ${folder}/ran'`);
    expect(await order("undo")).toContain("The submodule `sub` is on another commit");
    sh("git remote add origin ../lib");
    expect(await order("pr")).toContain("a commit in `sub` that is not pushed");
    const answer = await order("merge");
    expect(answer).toMatch(/^Merged[^]*git submodule update/);
    expect(contentsOf(keptIn(answer))).toMatchObject({ "sub/y": "loose\n" });
    expect(sh("git -C sub gc -q --prune=now; git submodule -q update; cat sub/x")).toBe("new");
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  test("that a job points at another repository gets nothing of it", async () => {
    const { job, order, sh, folder } = withSubmodule();
    sh("git init -q ../private; git -C ../private commit -q --allow-empty -m Private");
    await job(`echo 'gitdir: ${folder}/private/.git' > sub/.git`);
    expect(await order("merge")).toContain("Nothing was merged: main would point at a commit");
    expect(sh("git -C sub log --all --format=%s")).toBe("Old");
  });

  test("that the owner has not checked out stops the merge", async () => {
    const { job, order, sh } = withSubmodule();
    sh("git submodule -q deinit sub");
    await job(COMMIT);
    expect(await order("merge")).toMatch(/^Nothing was merged.*submodule update --init/);
  });
});

describe("a thread's branch", () => {
  test("takes the commits that a job made on a new branch of its own", async () => {
    const { job, order, read } = open();
    await job("git switch -qc feature; echo x > a.txt; git commit -qam Own; echo y > b.txt");
    await order("merge");
    expect(["a.txt", "b.txt"].map(read)).toEqual(["x\n", "y\n"]);
  });

  test("takes nothing of another branch that a job switched to, and keeps that work", async () => {
    const { job, order, read, sh } = open();
    sh(
      "git switch -qc other; echo secret > plan.txt; git add .; git commit -qm Other; git switch -q main",
    );
    await job("echo x > a.txt");
    const { note } = await job("git switch -q other; echo stray > b.txt");
    expect(sh(`git gc -q --prune=now; git show ${/as commit (\w+)/.exec(note)[1]}:b.txt`)).toBe(
      "stray",
    );
    expect(await order("merge")).toContain("Merged");
    expect(["a.txt", "b.txt", "plan.txt"].map(read)).toEqual(["x\n", "b\n", undefined]);
  });

  test.each([
    ["renamed", (name) => `git branch -m ${name} mine`],
    ["deleted", (name) => `git update-ref -d refs/heads/${name}`],
    [
      "deleted with its worktree",
      (name, root) => `git worktree remove ${root}; git branch -D ${name}; git gc -q --prune=now`,
    ],
    ["half deleted", (_, root) => `rm ${root}/a.txt ${root}/.gitignore`],
  ])("goes on after it was %s", async (_, spoil) => {
    const { job, order, read, sh, tree } = open();
    await job("echo x > a.txt");
    await job("echo y > b.txt");
    sh(spoil(tree().name, tree().root));
    expect(await order("undo")).toContain("undone");
    await job("echo z > c.txt");
    expect(await order("merge")).toContain("Merged");
    expect(["a.txt", "b.txt", "c.txt"].map(read)).toEqual(["x\n", "b\n", "z\n"]);
  });
});

test("the chat is told of the hooks that were skipped, and only of those that exist", async () => {
  const { job, order, sh } = open();
  expect((await job("echo x > a.txt")).note).toBeUndefined();
  sh("mkdir .git/own; cd .git/own; echo 'exit 1' | tee pre-commit > post-merge; chmod +x *");
  sh("git config core.hooksPath .git/own");
  expect((await job("echo y > a.txt")).note).toContain("hooks were skipped (pre-commit)");
  expect(await order("merge")).toContain("hooks were skipped (pre-commit, post-merge)");
});

describe("set-up", () => {
  const withSetUp = (command) =>
    open({ worktreeSetup: { repo: { command, copy: [".env", "absent"] } } });

  test("runs once after the files are copied, and what it made is neither merged nor kept", async () => {
    const { job, order, sh, stateDir, tree } = withSetUp(
      "mkdir out; cat .env >> out/log; echo x | tee b.txt > lock",
    );
    sh("echo KEY=1 > .env");
    await job("cp out/log a.txt");
    await job("rm .gitignore");
    expect(contentsOf(tree().root)["out/log"]).toBe("KEY=1\n");
    expect(await order("merge")).not.toContain("Git does not hold");
    expect(sh("git diff --name-only HEAD@{1}")).toBe(".gitignore\na.txt");
    expect(readdirSync(join(stateDir, "work/kept"), { recursive: true }).join()).not.toContain(
      "out",
    );
  });

  test("what a job changed among its files is kept, and a renamed copy stays out of git", async () => {
    const { job, order, sh } = withSetUp("mkdir out; echo 1 > out/made");
    sh("echo KEY=1 > .env");
    await job("echo report > out/own; mv .env settings.txt; echo x > a.txt");
    const kept = keptIn(await order("merge"));
    expect(contentsOf(kept)).toEqual({ "out/own": "report\n", "settings.txt": "KEY=1\n" });
    expect(sh("git cat-file --batch-all-objects --batch")).not.toContain("KEY=1");
  });

  test("ends when its job is cancelled", async () => {
    const { workbench, folder, tree } = withSetUp("touch begun; exec sleep 300");
    const abort = new AbortController();
    const site = workbench.locate({ agent: "otto", place: GROUP, text: "" });
    const job = { id: "aaaaaa", place: GROUP, request: "fix it", signal: abort.signal };
    const refused = expect(workbench.prepare(site, job, folder)).rejects.toThrow("set-up");
    await waitUntil("set-up to begin", () => existsSync(join(tree().root, "begun")));
    abort.abort();
    await refused;
  });

  test("that fails starts no job and leaves no branch", async () => {
    const { start, sh, stateDir } = withSetUp("echo no lock file >&2; exit 3");
    await expect(start("fix it")).rejects.toThrow(
      /exit code 3: no lock file.*worktreeSetup\.repo\.command/,
    );
    expect([sh("git branch"), readdirSync(join(stateDir, "work/trees"))]).toEqual(["* main", []]);
    expect(existsSync(join(stateDir, "work/kept"))).toBe(false);
  });
});
