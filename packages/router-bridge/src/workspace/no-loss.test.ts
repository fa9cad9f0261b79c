// Jobs, the owner's edits, orders, kills and a full disk, in any order. GATES_WORK_RUNS=200 searches longer.
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, openDesk } from "./desk.test-support.ts";
import { withFault } from "./faults.test-support.ts";

const RUNS = Number(process.env.GATES_WORK_RUNS ?? 6);
const PATHS = ["a.txt", "b.txt", "notes.md", "src/c.txt", ".env", "out/report"];
const isIgnored = (path) => /^(?:\.env|out\/)/.test(path);

const path = fc.constantFrom(...PATHS);
const someFault = fc.record({
  kind: fc.constantFrom("kill", "full disk"),
  after: fc.noBias(fc.nat(30)),
});
const edit = fc.record({ path, how: fc.constantFrom("write", "write", "remove", "rename") });
const job = fc.record({
  edits: fc.uniqueArray(edit, { minLength: 1, maxLength: 4, selector: (each) => each.path }),
  meanwhile: fc.option(path, { nil: undefined, freq: 2 }),
  fault: fc.oneof(fc.constant(undefined), fc.constant(undefined), someFault),
});
const owner = fc.record({ appends: path, commits: fc.boolean() });
const orderAmong = (...orders) =>
  fc.record({ order: fc.constantFrom(...orders), fault: fc.option(someFault, { nil: undefined }) });

/** A job, and then what may follow one. */
function storyOf(...orders) {
  const next = fc.oneof({ arbitrary: orderAmong(...orders), weight: 4 }, owner);
  const chapter = fc.tuple(job, fc.array(next, { minLength: 1, maxLength: 3 }));
  return fc.array(chapter, { minLength: 2, maxLength: 3 }).map((all) => all.flat(2));
}

/** `contents` with the paths that differ between two states as the second has them. */
function applied(contents, from, to, isTaken = () => true) {
  const result = { ...contents };
  for (const each of Object.keys({ ...from, ...to })) {
    if (from[each] === to[each] || !isTaken(each)) continue;
    result[each] = to[each];
  }
  return Object.fromEntries(Object.entries(result).filter(([, text]) => text !== undefined));
}

async function play(workspace, story) {
  const desk = openDesk({ workspace });
  const { repo, folder, sh, workbench } = desk;
  sh("printf '.env\\nout/\\n' > .gitignore; git add .; git commit -qm Ignore");
  const written = [];
  const jobs = [];
  const rootNow = () => (workspace === "shared" ? repo : desk.tree().root);
  const world = () => ({
    repo: contentsOf(repo),
    work: rootNow() ? contentsOf(rootNow()) : undefined,
    main: sh("git rev-parse main^{tree}"),
    staged: sh("git diff --cached --name-only"),
  });

  function put(write, root, name) {
    const line = `<${isIgnored(name) ? "secret" : "line"} ${written.length}>`;
    mkdirSync(dirname(join(root, name)), { recursive: true });
    write(join(root, name), `${line}\n`);
    written.push(line);
  }

  async function runJob({ edits, meanwhile, fault }) {
    const moved = `moved-${jobs.length}`;
    const { id, directory, branch, finish } = await desk.start([...PATHS, moved].join(" "));
    const before = contentsOf(directory);
    for (const { path: name, how } of edits) {
      const file = join(directory, name);
      if (how === "write" || !existsSync(file)) put(writeFileSync, directory, name);
      else if (how === "remove" || existsSync(join(directory, moved))) rmSync(file);
      else renameSync(file, join(directory, moved));
    }
    if (meanwhile) put(appendFileSync, repo, meanwhile);
    const after = contentsOf(directory);
    await withFault(folder, fault, () => finish());
    await workbench.recover();
    expect(contentsOf(directory)).toEqual(after);
    jobs.push({ id, branch, before, after });
  }

  /** The world once the order has happened whole, worked out without the router. */
  function wholeOf(order, before, { before: from, after: to }, left) {
    if (order === "discard") return { ...before, work: undefined };
    if (order === "merge") {
      const merged = sh(`git merge-tree --write-tree main ${desk.tree().name} | head -1`);
      const files = (tree) =>
        contentsOf(sh(`d=$(mktemp -dp ..); git archive ${tree} | tar xC $d; realpath $d`));
      const repo = applied(before.repo, files("main"), files(merged));
      sh("rm -r ../tmp.*");
      return { ...before, repo, work: undefined, main: merged };
    }
    const sides = order === "undo" ? [to, from] : [from, to];
    const work = applied(before.work, ...sides, (name) => !left.has(name));
    return { ...before, work, ...(workspace === "shared" && { repo: work }) };
  }

  async function give({ order, fault }) {
    const open = jobs.filter(({ branch }) => branch === (desk.tree().name || undefined));
    const job = open.findLast(({ isUndone = false }) => isUndone === (order === "redo"));
    if (!job) return;
    const before = world();
    // An ignored file that is no longer as the job left it must stay, and so must a new one after a crash.
    const expected = order === "undo" ? job.after : job.before;
    const left = new Set(order === "redo" ? job.left : []);
    const line = {
      undo: `undo ${job.id} all`,
      redo: `redo ${job.id} rest`,
      discard: "discard yes",
    };
    if (order === "discard") await desk.order("discard");
    if (!rootNow()) return;
    const merged = /merge|discard/.test(order) && wholeOf(order, before, job);
    const { value: said, isHit } = await withFault(folder, fault, () =>
      desk.order(line[order] ?? order),
    );
    const isTold = !isHit || fault.kind !== "kill";
    const saysDone = /^(?:Merged|Discarded|Job \w+: (?:un|re)done)/.test(said);
    if (isTold && !saysDone) expect(world(), said).toEqual(before);
    await workbench.recover();
    const after = world();
    for (const name of Object.keys({ ...job.before, ...job.after })) {
      const isOutside = isIgnored(name) || name.startsWith("moved");
      if (isOutside && before.work[name] !== expected[name]) left.add(name);
      if (order === "undo" && isIgnored(name) && job.isCutOff && !job.before[name]) left.add(name);
    }
    const whole = merged || wholeOf(order, before, job, left);
    const isDone = isTold
      ? saysDone
      : merged
        ? !isDeepStrictEqual(after, before)
        : Boolean(workbench.records.changesOf(job.id).isUndone) === (order === "undo");
    expect(after, `${order}: ${said}`).toEqual(isDone ? whole : before);
    if (isDone) Object.assign(job, { isUndone: order === "undo", left });
    expect(sh("find .git -name '*.lock' -o -name 'index.router*'")).toBe("");
    if (isDone && !isTold) {
      expect(await desk.order(order)).toContain("done when it was last asked for");
      expect(world()).toEqual(after);
    }
    // The next order is a new one, and no repeat of this.
    workbench.records.edit((file) => (file.untold = []));
  }

  for (const step of story) {
    if (step.edits) {
      await runJob(step);
      const { unsure } = workbench.records.changesOf(jobs.at(-1).id);
      jobs.at(-1).isCutOff = unsure?.paths.length > 0;
    } else if (step.order) await give(step);
    else {
      put(appendFileSync, repo, step.appends);
      if (step.commits) sh("git add -A -- . ':!moved*'; git commit -qm Mine --allow-empty");
    }
  }

  desk.waitDays(29);
  await workbench.tidy();
  const inGit = sh(
    "git reflog expire --expire=all --all; git gc -q --prune=now; git cat-file --batch-all-objects --batch",
  );
  const everywhere = inGit + Object.values(contentsOf(folder)).join();
  expect(written.filter((line) => !everywhere.includes(line))).toEqual([]);
  expect(inGit).not.toContain("<secret");
  desk.remove();
}

/** One order again and again, each time with a later fault, so that a short search misses no phase. */
function sweepOf(order, kind) {
  const edits = [
    { path: "a.txt", how: "write" },
    { path: "b.txt", how: "rename" },
    { path: ".env", how: "write" },
  ];
  const steps = kind === "kill" ? [9, 12, 15, 18, 21, 24, 27] : [4, 8, 10, 12];
  return [steps.flatMap((after) => [{ edits }, { order, fault: { kind, after } }])];
}

test.each([
  ["shared", "undo", storyOf("undo", "undo", "redo")],
  ["worktree", "merge", storyOf("undo", "redo", "merge", "merge", "discard")],
])(
  "in a %s folder, every line written can be got back, and each order happens whole and as told, or not at all",
  (workspace, order, stories) =>
    fc.assert(
      fc.asyncProperty(stories, (story) => play(workspace, story)),
      {
        seed: 7,
        numRuns: RUNS,
        endOnFailure: true,
        examples: [sweepOf(order, "kill"), sweepOf(order, "full disk")],
      },
    ),
  RUNS * 30_000,
);
