import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GROUP } from "../rig.test-support.ts";
import { openDesk } from "./desk.test-support.ts";

const NAME = "router/fix-the-zebra-0a1b2c";

/** `work.json` with only the fields of the first release, which kept its snapshots under no ref. */
function store({ repo, stateDir, router }, lane, branches, changes) {
  const gitDir = join(repo, ".git");
  const owner = { root: repo, gitDir, commonDir: gitDir, prefix: "" };
  const withOwner = (each) => ({ ...each, lane, owner });
  const file = { version: 1, branches: branches.map(withOwner), changes: changes.map(withOwner) };
  mkdirSync(join(stateDir, "work"), { recursive: true });
  writeFileSync(join(stateDir, "work/work.json"), JSON.stringify(file));
  const jobs = changes.map(({ job }, at) => ({ id: job, at, place: GROUP, state: "succeeded" }));
  router.jobs.history = () => jobs;
  return jobs;
}

function withBranch() {
  const desk = openDesk({ workspace: "worktree" });
  const root = join(desk.stateDir, "work/trees/0a1b2c");
  desk.sh(`git worktree add -q -b ${NAME} ${root}`);
  desk.sh("echo one > a.txt; git commit -qam 'fix the zebra'", root);
  const [before, after] = desk.sh(`git rev-parse main^{tree} ${NAME}^{tree}`).split("\n");
  const gitDir = join(desk.repo, ".git/worktrees/0a1b2c");
  const branch = { root, gitDir, name: NAME, base: "main", usedAt: desk.workbench.now() };
  const lane = JSON.stringify([desk.repo, "telegram:-100"]);
  const first = { job: "aaaaaa", branch: NAME, before, after };
  return {
    ...desk,
    root,
    after,
    store: (...more) => store(desk, lane, [branch], [first, ...more]),
  };
}

test("a stored branch opens with its jobs, one of them cut off by a crash", async () => {
  const { sh, root, after, store, workbench, order, job, read, warnings } = withBranch();
  sh("echo half > b.txt", root);
  store({ job: "bbbbbb", branch: NAME, before: after });
  await workbench.tidy();
  expect(await order("diff")).toContain("+half");
  expect(await order("undo aaaaaa")).toContain("undone");
  expect(await order("redo")).toContain("redone");
  expect(await job("echo new > c.txt")).toMatchObject({ branch: NAME });
  expect(await order("merge")).toContain("Merged");
  expect(["a.txt", "b.txt", "c.txt"].map(read)).toEqual(["one\n", "half\n", "new\n"]);
  expect(warnings).toEqual([]);
});

test("a stored branch that was merged and half cleared up takes nothing from main", async () => {
  const { sh, root, store, order } = withBranch();
  store();
  sh(`git merge -q ${NAME}; rm ${root}/.git ${root}/b.txt`);
  expect(await order("merge")).toContain("nothing that main lacks");
  expect(sh("git ls-files")).toBe("a.txt\nb.txt");
});

test("a stored job can be undone after purge has deleted its own record", async () => {
  const { store, workbench, router, order, stored, sh } = withBranch();
  await workbench.erase({}, store());
  router.jobs.history = () => [];
  expect(stored() + sh("git log --all; git branch")).not.toContain("zebra");
  expect(await order("undo")).toContain("undone");
});

test("a shared folder's stored snapshots are safe from git gc from the first start on", async () => {
  const desk = openDesk();
  const { sh, order, read } = desk;
  const treeWith = (text) => sh(`echo ${text} > a.txt; git add .; git write-tree; git reset -q`);
  store(desk, desk.repo, [], [{ job: "aaaaaa", before: treeWith("mine"), after: treeWith("job") }]);
  await desk.workbench.tidy();
  sh("git gc -q --prune=now");
  expect(await order("undo")).toContain("undone");
  expect([read("a.txt"), desk.warnings]).toEqual(["mine\n", []]);
});
