import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { readTranscripts } from "./read-transcript.ts";
import type { ReadOptions, Transcript, TranscriptLine } from "./transcript.ts";

/** A folder of these files, which lasts for one test. */
export function folderOf(files: Readonly<Record<string, string | Buffer>>): string {
  const folder = mkdtempSync(join(tmpdir(), "exports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileOf(name: string, content: string | Buffer): string {
  return join(folderOf({ [name]: content }), name);
}

export function jsonl(...rows: readonly object[]): string {
  return fileOf("room.jsonl", rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** The first room of a file. */
export async function open(path: string, options?: ReadOptions): Promise<Transcript> {
  const [transcript] = await readTranscripts([path], options);
  if (!transcript) throw new Error(`${path} has no room.`);
  return transcript;
}

export async function readAll(
  path: string,
  options?: ReadOptions,
): Promise<{ rooms: string[]; lines: TranscriptLine[]; problems: string[] }> {
  const transcripts = await readTranscripts([path], options);
  const lines: TranscriptLine[] = [];
  const problems: string[] = [];
  for (const transcript of transcripts) {
    for await (const line of transcript.lines) {
      if ("problem" in line) problems.push(line.problem);
      else lines.push(line);
    }
  }
  return { rooms: transcripts.map(({ name }) => name), lines, problems };
}
