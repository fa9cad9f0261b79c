import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  exportChunks,
  type ExportFormat,
  EXPORTS,
  type Said,
} from "../../../packages/chat-exports/src/writing.test-support.ts";
import { CHATTER, SPEAKERS } from "./chatter.ts";
import type { Measurement } from "./measure.ts";

const USUAL_MB = 2;
/** Years of a busy group. */
const LARGER_MB: Readonly<Record<string, number>> = { WhatsApp: 25, "Telegram JSON": 25 };

const READ = `
const { readTranscripts } = await import("${import.meta.resolve("@openclaw-gates/chat-exports")}");
let lines = 0;
for (const room of await readTranscripts([process.argv[1]])) for await (const line of room.lines) lines += "text" in line;
console.log(lines, process.resourceUsage().maxRSS / 1024);`;

function write(path: string, format: ExportFormat, megabytes: number): number {
  let [bytes, lines, pending] = [0, 0, ""];
  function* chat(): Generator<Said> {
    for (; bytes < megabytes * 1e6; lines++) {
      const at = new Date(Date.UTC(2020, 0, 13) + lines * 60_000);
      yield {
        at,
        sender: SPEAKERS[lines % SPEAKERS.length] ?? "",
        text: `${CHATTER[lines % CHATTER.length]} ${lines}`,
      };
    }
  }
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "w");
  for (const chunk of exportChunks(format, chat())) {
    bytes += chunk.length;
    if ((pending += chunk).length < 1e6) continue;
    writeSync(file, pending);
    pending = "";
  }
  writeSync(file, pending);
  closeSync(file);
  return lines;
}

function read(path: string, written: number): { seconds: number; megabytes: number } {
  const startedAt = performance.now();
  const args = ["--input-type=module", "-e", READ, path];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  const [lines, megabytes = NaN] = stdout.split(" ").map(Number);
  if (lines !== written) throw new Error(`${path}: read ${lines} of ${written} lines. ${stderr}`);
  return { seconds: (performance.now() - startedAt) / 1000, megabytes };
}

function measure(
  folder: string,
  name: string,
  format: ExportFormat,
  pack?: (path: string) => string,
): Measurement[] {
  const path = join(folder, format.file);
  const usualMb = LARGER_MB[name] ?? USUAL_MB;
  const run = (megabytes: number): ReturnType<typeof read> & { lines: number } => {
    const lines = write(path, format, megabytes);
    return { lines, ...read(pack?.(path) ?? path, lines) };
  };
  const [usual, large] = [run(usualMb), run(10 * usualMb)];
  const size = `${name}, ${Math.round(statSync(path).size / 1e6)} MB`;
  rmSync(path);
  return [
    {
      name: `${size}: read`,
      value: large.lines / large.seconds,
      unit: "lines/s",
      limit: 10_000,
      atLeast: true,
    },
    {
      name: `${size}: time against a tenth of it`,
      value: large.seconds / usual.seconds,
      unit: "×",
      limit: 13,
    },
    { name: `${size}: peak memory`, value: large.megabytes, unit: "MB", limit: 500 },
  ];
}

function zip(path: string): string {
  const { status } = spawnSync("zip", ["-qj1", `${path}.zip`, path]);
  if (status !== 0) throw new Error("This suite needs the zip program. Install it.");
  return `${path}.zip`;
}

export function readersBench(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "readers-bench-"));
  try {
    return Promise.resolve(
      Object.entries(EXPORTS).flatMap(([name, format]) => [
        ...(name === "The Lounge" ? [] : measure(folder, name, format)),
        ...(name === "WhatsApp" ? measure(folder, "WhatsApp's zip", format, zip) : []),
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
