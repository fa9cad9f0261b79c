import { answerOf, type Checkout, git, tryGit } from "./run.ts";

const SUBJECT_LENGTH = 72;
const MESSAGE_LENGTH = 2000;
const NAMELESS = { NAME: "OpenClaw router", EMAIL: "router@openclaw.invalid" };

/** Where a checkout stands. A detached one has no branch, and a new one no commit. */
export interface Head {
  readonly branch?: string;
  readonly commit?: string;
}

/** A branch's step. It is made without `from`, and deleted without `to`. */
export interface Move {
  readonly branch: string;
  readonly from?: string;
  readonly to?: string;
}

export const refOf = (name: string): string => `refs/heads/${name}`;

export const short = (id: string): string => id.slice(0, 12);

/** Nothing if git has no such object. */
export function objectOf(at: Checkout, revision: string): Promise<string | undefined> {
  return answerOf(at, ["rev-parse", "--quiet", "--verify", `${revision}^{object}`]);
}

export function tipOf(at: Checkout, branch: string): Promise<string | undefined> {
  return objectOf(at, refOf(branch));
}

export async function currentBranch(at: Checkout): Promise<string | undefined> {
  return (await answerOf(at, ["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//u, "");
}

export async function headOf(at: Checkout): Promise<Head> {
  const [branch, commit] = await Promise.all([currentBranch(at), objectOf(at, "HEAD")]);
  return { branch, commit };
}

/** It touches neither files nor index. */
export async function setHead(at: Checkout, { branch, commit = "" }: Head): Promise<void> {
  await git(
    at,
    branch === undefined
      ? ["update-ref", "--no-deref", "HEAD", commit]
      : ["symbolic-ref", "HEAD", refOf(branch)],
  );
}

/** Fails if somebody else has moved the branch meanwhile. */
export async function moveBranch(at: Checkout, { branch, from = "", to }: Move): Promise<void> {
  const step = to === undefined ? ["-d", refOf(branch)] : [refOf(branch), to];
  await git(at, ["update-ref", "-m", "router", ...step, from]);
}

export async function isAncestor(at: Checkout, older: string, newer: string): Promise<boolean> {
  return (await tryGit(at, ["merge-base", "--is-ancestor", older, newer])).code === 0;
}

/** Whether the step was taken, though the branch may have grown since. */
export async function hasMoved(at: Checkout, { branch, from, to }: Move): Promise<boolean> {
  const tip = await tipOf(at, branch);
  if (tip === to || tip === from || !tip || !to) return tip === to;
  const wentBack = from !== undefined && (await isAncestor(at, to, from));
  return wentBack ? !(await isAncestor(at, from, tip)) : isAncestor(at, to, tip);
}

/** The message goes in on standard input, so chat text is never an argument. */
export async function commitTree(
  at: Checkout,
  tree: string,
  parents: readonly string[],
  text: string,
): Promise<string> {
  const hasName =
    (await tryGit(at, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"])).code === 0;
  const nameless = ["AUTHOR", "COMMITTER"].flatMap((role) =>
    Object.entries(NAMELESS).map(([part, value]): [string, string] => [
      `GIT_${role}_${part}`,
      value,
    ]),
  );
  const whole = text.replaceAll("\0", "").trim().slice(0, MESSAGE_LENGTH).toWellFormed();
  const subject = (whole.split("\n")[0] ?? "").slice(0, SUBJECT_LENGTH).toWellFormed();
  const input = subject === whole ? `${subject}\n` : `${subject}\n\n${whole}\n`;
  const args = [
    "commit-tree",
    "--no-gpg-sign",
    ...parents.flatMap((parent) => ["-p", parent]),
    tree,
  ];
  return git(at, args, { input, env: hasName ? {} : Object.fromEntries(nameless) });
}
