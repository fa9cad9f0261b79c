import { execFile } from "node:child_process";
import { childEnvironment } from "../process/environment.ts";
import { DISK_FULL, Refusal } from "../workspace/refusal.ts";

const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 32 * 2 ** 20;

/** What git and gh need to reach a remote as the owner. No job gets these. */
const FOR_REMOTES = /^(?:GH_|GITHUB_|SSH_|GIT_SS[HL]|XDG_|DBUS_)|_proxy$/iu;

/** A job may have written hooks, and may have pointed an in-tree `core.hooksPath` at them. */
const NOTHING_RUNS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "submodule.recurse=false",
];

/** A checkout. Its git folder is always named, since a job could replace the `.git` that leads there. */
export interface Checkout {
  readonly root: string;
  readonly gitDir: string;
  /** An index of the plugin's own, so that the owner's stays as it is. */
  readonly index?: string;
}

export interface Options {
  readonly input?: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly isRemote?: boolean;
  /** Longer output is cut, and the program ended. */
  readonly maxBytes?: number;
}

export interface Output {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  readonly isCut: boolean;
}

/** Runs a program without a shell. Rejects only if it is missing or hangs. */
export function run(program: string, args: readonly string[], options: Options): Promise<Output> {
  const passed = Object.keys(process.env).filter(
    (name) => options.isRemote && FOR_REMOTES.test(name),
  );
  const env = {
    ...childEnvironment(process.env, ["XDG_CONFIG_HOME", ...passed]),
    ...{
      LC_ALL: "C",
      GIT_TERMINAL_PROMPT: "0",
      GH_PROMPT_DISABLED: "1",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_OPTIONAL_LOCKS: "0",
    },
    ...options.env,
  };
  const { cwd, input = "", maxBytes: maxBuffer = MAX_OUTPUT_BYTES } = options;
  return new Promise((resolve, reject) => {
    const limits = { cwd, env, maxBuffer, timeout: TIMEOUT_MS };
    const child = execFile(program, args, limits, (error, stdout, stderr) => {
      const isCut = error?.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER";
      if (error?.code === "ENOENT") {
        reject(new Refusal(`${program} was not found. Fix: Install it on the gateway's machine.`));
      } else if (error && typeof error.code !== "number" && !isCut) {
        reject(
          new Refusal(`${program} did not finish. Fix: Try again, or run it by hand in ${cwd}.`),
        );
      } else resolve({ code: isCut ? 0 : Number(error?.code ?? 0), stdout, stderr, isCut });
    });
    child.stdin?.on("error", () => undefined).end(input);
  });
}

/** A program's complaint, without the password that a remote's address may hold. */
export function complaintOf({ stderr }: Pick<Output, "stderr">): string {
  const lines = stderr.split("\n").filter((line) => line.trim() && !line.startsWith("hint:"));
  return lines
    .slice(0, 3)
    .join(" ")
    .replace(/(?<=:\/\/)[^/\s]+@/gu, "")
    .slice(0, 400)
    .replace(/\.$/u, "");
}

export function tryGit(
  at: Checkout,
  args: readonly string[],
  options: Options = {},
): Promise<Output> {
  const settings = NOTHING_RUNS.flatMap((setting) => ["-c", setting]);
  const place = [`--git-dir=${at.gitDir}`, `--work-tree=${at.root}`];
  const env = { ...options.env, ...(at.index && { GIT_INDEX_FILE: at.index }) };
  return run("git", [...settings, ...place, ...args], { cwd: at.root, ...options, env });
}

export function refusalOf(output: Output): Refusal {
  if (/No space left|Disk quota|Out of diskspace|unable to write/iu.test(output.stderr)) {
    return new Refusal(DISK_FULL);
  }
  return new Refusal(`git said: ${complaintOf(output)}. Fix: Put that right, and ask again.`);
}

/** Its output, without the last line break. */
export async function git(
  at: Checkout,
  args: readonly string[],
  options?: Options,
): Promise<string> {
  const output = await tryGit(at, args, options);
  if (output.code !== 0) throw refusalOf(output);
  return output.stdout.replace(/\n$/u, "");
}

/** For a question that may have no answer. */
export async function answerOf(at: Checkout, args: readonly string[]): Promise<string | undefined> {
  const output = await tryGit(at, args);
  if (output.code > 1) throw refusalOf(output);
  return output.code === 0 ? output.stdout.trim() : undefined;
}

export function linesOf(output: string): string[] {
  return output.split("\n").filter(Boolean);
}

/** For commands that were given `-z`. */
export function entriesOf(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

export interface Repository extends Checkout {
  /** The git folder that its worktrees share. */
  readonly commonDir: string;
  /** From the root to the folder that was asked about, with a slash at its end. */
  readonly prefix: string;
}

/** Nothing for a folder that is in no repository. */
export async function repositoryAt(folder: string): Promise<Repository | undefined> {
  const asked = ["--show-toplevel", "--git-dir", "--git-common-dir", "--show-prefix"];
  const output = await run("git", ["rev-parse", "--path-format=absolute", ...asked], {
    cwd: folder,
  });
  if (output.stderr.includes("dubious ownership")) throw refusalOf(output);
  const [root, gitDir, commonDir, prefix = ""] = output.stdout.split("\n");
  return output.code === 0 && root && gitDir && commonDir
    ? { root, gitDir, commonDir, prefix }
    : undefined;
}
