import type { Child } from "./supervisor.ts";

export const MAX_OUTPUT_MEGABYTES = 8;

export interface Captured {
  /** The exit code, or the signal that ended it. */
  readonly exit: number | string;
  readonly stdout: string;
  /** Its end only. */
  readonly stderr: string;
  /** It printed too much, and was ended for that. */
  readonly flooded: boolean;
  readonly pathOf?: Child["pathOf"];
}

/** Gives a child its input and collects its output. When `signal` aborts, the child is ended. */
export async function capture(child: Child, input: string, signal: AbortSignal): Promise<Captured> {
  const chunks: Buffer[] = [];
  let room = MAX_OUTPUT_MEGABYTES * 2 ** 20;
  const end = (): void => void child.end();
  function count({ length }: Buffer | string): void {
    room -= length;
    if (room >= 0) return;
    chunks.length = 0;
    child.stdout.destroy();
    child.stderr.destroy();
    end();
  }

  child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk)).on("data", count);
  child.stderr.on("data", count);
  signal.addEventListener("abort", end);
  child.stdin.end(input);
  const exit = await child.ended;
  signal.removeEventListener("abort", end);
  const stdout = new TextDecoder().decode(Buffer.concat(chunks));
  return { exit, stdout, stderr: child.stderrTail(), flooded: room < 0, pathOf: child.pathOf };
}

/** `exit code 3: its last line of errors`, for a message. */
export function describeExit({ exit, stderr }: Pick<Captured, "exit" | "stderr">): string {
  const how = typeof exit === "number" ? `exit code ${exit}` : `signal ${exit}`;
  const lastWords = stderr.trim().split("\n").at(-1)?.trim();
  return lastWords ? `${how}: ${lastWords}` : how;
}
