import { Refusal } from "../workspace/refusal.ts";
import { type Checkout, entriesOf, git, type Output, tryGit } from "./run.ts";

const MAX_NEW_FILES = 20_000;
const PLAIN_DIFF = ["diff-tree", "-r", "--no-renames", "--no-ext-diff", "--no-textconv"];
/** To look for edits in a submodule, git would run what a job has put in that one's config. */
const STATUS =
  "status --porcelain -z --no-renames --untracked-files=all --ignored=matching --ignore-submodules=dirty";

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

/** How a checkout's files differ from its index. */
export interface Survey {
  readonly edited: readonly string[];
  readonly missing: readonly string[];
  /** Files that git neither knows nor ignores. */
  readonly fresh: readonly string[];
  /** What git ignores, and repositories inside this one. */
  readonly outside: readonly string[];
}

export async function survey(at: Checkout, prefix = ""): Promise<Survey> {
  const lines = entriesOf(await git(at, [...STATUS.split(" "), "--", prefix || "."]));
  const paths = (state: RegExp): string[] =>
    lines.filter((line) => state.test(line)).map((line) => line.slice(3).replace(/\/$/u, ""));
  return {
    edited: paths(/^(?:.[^ D?!]|UD)/u),
    missing: paths(/^[^U]D/u),
    fresh: paths(/^\?.*[^/]$/su),
    outside: paths(/^(?:!|\?.*\/$)/su),
  };
}

/**
 * Brings the index up to the files that were found, and returns their tree. `git add` would run the
 * config of any repository that a job has made inside.
 */
export async function snapshot(at: Checkout, { edited, missing, fresh }: Survey): Promise<string> {
  const paths = [...missing, ...edited, ...fresh];
  if (paths.length > MAX_NEW_FILES) {
    throw new Refusal(
      `over ${MAX_NEW_FILES} files are new or changed. Fix: Add what is generated to .gitignore.`,
    );
  }
  const update = async (some: readonly string[], ...how: string[]): Promise<void> => {
    const input = some.map((path) => `${path}\0`).join("");
    if (input) await git(at, ["update-index", ...how, "-z", "--stdin"], { input });
  };
  // By force, since a folder or a link may stand where one of them was.
  await update(missing, "--force-remove");
  await update([...edited, ...fresh], "--add", "--remove", "--replace");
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
