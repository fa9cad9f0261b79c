import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { vi } from "vitest";

export interface Fault {
  readonly kind: "kill" | "full disk";
  /** How many changes to the disk succeed first. */
  readonly after: number;
}

const NEED_SPACE = ["writeFileSync", "copyFileSync", "cpSync", "mkdirSync", "symlinkSync"];
const FREE = ["renameSync", "rmSync", "rmdirSync"];
const GIT_WRITES =
  / (?:update-index|update-ref|write-tree|read-tree|commit-tree|merge-tree|checkout-index|worktree|branch|symbolic-ref HEAD) /u;

type Call = (...args: unknown[]) => unknown;

/**
 * Runs some work with a fault below one folder. After a kill no change reaches the disk, as if the
 * process were gone. Says whether the work got as far as the fault.
 */
export async function withFault<Value>(
  folder: string,
  fault: Fault | undefined,
  work: () => Promise<Value>,
): Promise<{ value: Value; isHit: boolean }> {
  if (!fault) return { value: await work(), isHit: false };
  let changes = 0;
  const fails = (needsSpace: boolean): boolean =>
    (needsSpace || fault.kind === "kill") && ++changes > fault.after;
  const error = (): Error => Object.assign(new Error("no space left"), { code: "ENOSPC" });

  function patch(
    module: object,
    name: string,
    make: (real: Call) => Call,
  ): { mockRestore(): void } {
    const calls = module as Record<string, Call>;
    const fake = make(calls[name] as Call);
    return vi.spyOn(calls, name).mockImplementation(fake);
  }

  const ofFiles = (module: object, name: string, needsSpace: boolean): { mockRestore(): void } =>
    patch(module, name, (real) => (...args) => {
      const [path, content] = args.map(String);
      const isIdle =
        (name === "mkdirSync") === fs.existsSync(path ?? "") && /^(?:mk|rm)/u.test(name);
      const isInside = [path, content].some((each) => each?.startsWith(folder));
      if (isIdle || !isInside || !fails(needsSpace)) return real(...args);
      if (name === "writeFileSync" && changes === fault.after + 1) real(path, content?.slice(0, 2));
      throw error();
    });

  const patches = [
    ...NEED_SPACE.map((name) => ofFiles(fs, name, true)),
    ...FREE.map((name) => ofFiles(fs, name, false)),
    ofFiles(fs.promises, "writeFile", true),
    ofFiles(fs.promises, "rm", false),
    patch(childProcess, "execFile", (real) => (program, args, ...rest) => {
      const isWrite = GIT_WRITES.test(` ${(args as string[]).join(" ")} `);
      return isWrite && fails(true)
        ? real("/bin/sh", ["-c", "echo 'No space left on device' >&2; exit 128"], ...rest)
        : real(program, args, ...rest);
    }),
  ];
  syncBuiltinESMExports();
  try {
    const value = await work();
    return { value, isHit: changes > fault.after };
  } finally {
    for (const each of patches) each.mockRestore();
    syncBuiltinESMExports();
  }
}
