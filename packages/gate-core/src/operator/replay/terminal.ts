import type { Writable } from "node:stream";
import { CommandError } from "../../gate/command.ts";

const FLUSH_CHARS = 32 * 1024;
const BAR_WIDTH = 30;

export type Stream = Writable & { readonly isTTY?: boolean };

/** Gathers small writes, and waits for a slow reader. */
export interface Output {
  add(text: string): void;
  isFull(): boolean;
  /** Rejects as the stream does, with EPIPE once the reader has gone. */
  flush(): Promise<void>;
}

export function createOutput(stream: Stream): Output {
  let gathered = "";
  return {
    add: (text) => void (gathered += text),
    isFull: () => gathered.length >= FLUSH_CHARS,
    flush() {
      const text = gathered;
      gathered = "";
      return new Promise((resolve, reject) => {
        if (text === "") return resolve();
        stream.write(text, (error) => {
          if (!error) return resolve();
          // The same error follows as an event, which would end the process.
          stream.once("error", () => undefined);
          const isGone = "code" in error && error.code === "EPIPE";
          reject(
            isGone ? error : new CommandError(`The output cannot be written (${error.message}).`),
          );
        });
      });
    },
  };
}

export interface Progress {
  step(): void;
  /** Takes the bar off the screen, until the next step. */
  clear(): void;
}

/** A terminal gets one line that is redrawn; a log gets a line for each tenth. */
export function createProgress(stream: Stream, total: number): Progress {
  const marks = stream.isTTY ? 1000 : 10;
  let done = 0;
  let shown = 0;
  return {
    step() {
      done += 1;
      const mark = Math.floor((marks * done) / total);
      if (mark === shown) return;
      shown = mark;
      const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
      const line = `[${bar}] ${done}/${total}`;
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
    },
    clear() {
      if (stream.isTTY) stream.write("\r\u001B[K");
    },
  };
}
