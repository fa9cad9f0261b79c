import { existsSync, lstatSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../workspace/refusal.ts";
import { type Checkout, entriesOf, git, type Output, tryGit } from "./run.ts";

const MAX_NEW_FILES = 20_000;
const PLAIN_DIFF = ["diff-tree", "-r", "--no-renames", "--no-ext-diff", "--no-textconv"];

/** A folder's content before and after a job, as git trees. */
export interface Span {
  readonly before: string;
  readonly after: string;
}

export interface FileChange {
  readonly path: string;
  readonly added: number;
  readonly removed: number;
  readonly isBinary: boolean;
}

/** The checkout with a copy of its index, which `release` removes. */
export async function withOwnIndex(at: Checkout): Promise<Checkout & { release(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), "router-index-"));
  const [original, index] = [join(at.gitDir, "index"), join(folder, "index")];
  // The index's own time tells git which of its entries to distrust.
  if (existsSync(original)) await cp(original, index, { preserveTimestamps: true });
  return { ...at, index, release: () => rm(folder, { recursive: true, force: true }) };
}

/** What git ignores below `prefix`. A folder ends in a slash. */
export async function ignoredPaths(at: Checkout, prefix: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return entriesOf(await git(at, [...args, "--", prefix || "."]));
}

/**
 * Brings the index up to the files, and returns their tree. `git add` would run the config of any
 * repository that a job has made inside. `spared` paths stay out, though a job has un-ignored them.
 */
export async function snapshot(
  at: Checkout,
  prefix = "",
  spared: readonly string[] = [],
): Promise<string> {
  const args = ["ls-files", "-z", "--modified", "--others", "--exclude-standard"];
  const listed = new Set(entriesOf(await git(at, [...args, "--", prefix || "."])));
  if (listed.size > MAX_NEW_FILES) {
    throw new Refusal(
      `over ${MAX_NEW_FILES} files are new or changed. Fix: Add what is generated to .gitignore.`,
    );
  }
  const isSpared = (path: string): boolean =>
    spared.some((each) => each === path || (each.endsWith("/") && path.startsWith(each)));
  const paths = [...listed].filter((path) => !path.endsWith("/") && !isSpared(path));
  if (paths.length > 0) {
    const input = paths.map((path) => `${path}\0`).join("");
    await git(at, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input });
  }
  return git(at, ["write-tree"]);
}

export async function changedFiles(at: Checkout, { before, after }: Span): Promise<FileChange[]> {
  if (before === after) return [];
  return entriesOf(await git(at, [...PLAIN_DIFF, "-z", "--numstat", before, after])).map(
    (entry) => {
      const [added = "", removed = "", ...path] = entry.split("\t");
      return {
        path: path.join("\t"),
        added: Number(added) || 0,
        removed: Number(removed) || 0,
        isBinary: added === "-",
      };
    },
  );
}

export function patchOf(at: Checkout, { before, after }: Span, maxBytes: number): Promise<Output> {
  return tryGit(at, ["-c", "core.quotePath=false", ...PLAIN_DIFF, "-p", before, after], {
    maxBytes,
  });
}

/** Puts the span's files back as they were. If any has changed since, it changes nothing and returns those. */
export async function revert(checkout: Checkout, span: Span): Promise<string[]> {
  const at = await withOwnIndex(checkout);
  try {
    await git(at, ["read-tree", "--reset", span.after]);
    await tryGit(at, ["update-index", "-q", "--ignore-submodules", "--refresh"]);
    const names = async (...args: string[]): Promise<string[]> =>
      entriesOf(await git(at, [args[0] ?? "", "-z", "--name-only", ...args.slice(1)]));
    const edited = new Set(await names("diff-files", "--ignore-submodules"));
    const touched = await names("diff-tree", "-r", span.before, span.after);
    const deleted = await names("diff-tree", "-r", "--diff-filter=D", span.before, span.after);
    const isBack = (path: string): boolean =>
      existsSync(join(at.root, path)) && !lstatSync(join(at.root, path)).isDirectory();
    const inTheWay = [...touched.filter((path) => edited.has(path)), ...deleted.filter(isBack)];
    if (inTheWay.length === 0) await git(at, ["read-tree", "-m", "-u", span.after, span.before]);
    return inTheWay;
  } finally {
    await at.release();
  }
}
