import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readTranscripts } from "./read-transcript.ts";
import type { BadLine, ReadOptions, Transcript, TranscriptLine } from "./transcript.ts";

/** A file that lasts for one test. */
export function tempFile(content: string | Buffer, name = "room.jsonl"): string {
  const folder = mkdtempSync(join(tmpdir(), "replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function jsonl(...rows: readonly object[]): string {
  return tempFile(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** The first room of a file. */
export async function open(path: string, options?: ReadOptions): Promise<Transcript> {
  const [transcript] = await readTranscripts([path], options);
  if (!transcript) throw new Error(`${path} has no room.`);
  return transcript;
}

export async function read(
  from: string | Transcript,
  options?: ReadOptions,
): Promise<{ lines: TranscriptLine[]; problems: string[] }> {
  const { lines } = typeof from === "string" ? await open(from, options) : from;
  const all: (TranscriptLine | BadLine)[] = [];
  for await (const line of lines) all.push(line);
  return {
    lines: all.filter((line) => "text" in line),
    problems: all.flatMap((line) => ("problem" in line ? [line.problem] : [])),
  };
}
