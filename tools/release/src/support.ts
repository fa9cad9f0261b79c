import { execFile, type ExecFileOptions } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Resolves to a program's trimmed output, or rejects with all that it printed. */
export function run(
  program: string,
  args: readonly string[],
  options: Pick<ExecFileOptions, "cwd" | "env"> = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, options, (cause, stdout) => {
      if (cause) reject(new Error(`${cause.message}${stdout}`, { cause }));
      else resolve(stdout.trim());
    });
  });
}

export async function inScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "gates-release-"));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
