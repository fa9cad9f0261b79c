import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readByLanguage } from "../files.ts";
import { readTranscripts } from "../rooms/data.ts";

export interface Example {
  readonly text: string;
  readonly isCoding: boolean;
  readonly source: string;
}

export const WRITTEN_SOURCE = "model-written";
const WRITTEN_FOLDER = join(import.meta.dirname, "../../examples/tasks");

const TaskLine = z.object({
  text: z.string(),
  label: z.enum(["coding", "chat"]),
  source: z.string(),
});

function linesOf(file: string): string[] {
  return new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/);
}

/** Reads `tasks/tasks.jsonl` under the data folder. */
export function readPublicExamples(dataFolder: string): Example[] {
  const file = join(dataFolder, "tasks", "tasks.jsonl");
  return linesOf(file).flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      const { text, label, source } = TaskLine.parse(JSON.parse(line));
      return [{ text, isCoding: label === "coding", source }];
    } catch (cause) {
      throw new Error(
        `${file}:${index + 1}: expected a JSON object with "text", "source" and a "label" of "coding" or "chat".`,
        { cause },
      );
    }
  });
}

/** One example a line, labelled by its file's name. `#` opens a comment, and `\n` is a line break. */
export function readWrittenExamples(): Example[] {
  return readdirSync(WRITTEN_FOLDER)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .flatMap((name) =>
      linesOf(join(WRITTEN_FOLDER, name))
        .filter((line) => line.trim() !== "" && !line.startsWith("#"))
        .map((line) => ({
          text: line.replaceAll("\\n", "\n"),
          isCoding: name.startsWith("coding"),
          source: WRITTEN_SOURCE,
        })),
    );
}

/** The lines written for the room scorer, in seventeen languages. None asks for code. */
export function readEverydayExamples(): Example[] {
  const texts = [...readByLanguage("requests.txt").values()].flat();
  return texts.map((text) => ({ text, isCoding: false, source: WRITTEN_SOURCE }));
}

/** Of the many support lines that may be trained on, one in this many is. */
const SUPPORT_SAMPLE = 50;

/** Lines of help channels: full of technical words, and no work for a coding agent. Nobody labelled them. */
export function readSupportLines(dataFolder: string): Example[] {
  if (!existsSync(join(dataFolder, "rooms"))) return [];
  return readTranscripts(dataFolder).flatMap(({ source, rows }) => {
    if (!source.includes("irc")) return [];
    const kept = source.endsWith("train")
      ? rows.filter((_, at) => at % SUPPORT_SAMPLE === 0)
      : rows;
    return kept.map(({ text }) => ({ text, isCoding: false, source }));
  });
}
