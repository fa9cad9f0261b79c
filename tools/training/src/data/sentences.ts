import { basename, join } from "node:path";
import * as z from "zod";
import { readJsonLines, textFilesIn, WRITTEN, writtenLines } from "../files.ts";
import { LABELS } from "./days.ts";
import { heldOut, type Row, type Split } from "./room.ts";

/** A line with no conversation of its own. */
export interface Sentence extends Pick<Row, "text" | "label" | "marks"> {
  /** The agent's name, where the text holds it. */
  readonly name?: string;
  readonly lang?: string;
}

export interface Task {
  readonly text: string;
  readonly isCoding: boolean;
  readonly source: string;
}

const HELD_OUT_LANGUAGES: Readonly<Record<string, Split>> = {
  bg: "dev",
  eu: "dev",
  ur: "dev",
  is: "test",
  sr: "test",
  te: "test",
};
/** In the codes of the remarks: the above, and those that the days hold out. */
const UNSEEN_REMARKS = new Set(["bul", "urd", "dan", "hun"]);
/** A remark that may as well be said to an assistant is no example of people's talk. */
const STATEMENT =
  /^(?:I|I'm|I've|I'll|We|We're|He|He's|She|She's|They|They're|It|It's|That|That's|This|The|There|My|Our|His|Her|Your|You|You're|Tom|Mary|Sami|A|All|Everyone|Nobody)\b(?!.*\?)(?! (?:want|need|would like))|^(?:Did|Have|Are|Were|Why did|Where did|When did|Where are|Do) you\b(?! know)/u;
const SHARE_ALIKE = new Set(["conala", "xsid", "xquad"]);

const sentence = z.object({ text: z.string(), lang: z.string() });
const remark = sentence.extend({ english: z.string() });
const vocative = sentence.extend({ name: z.string(), label: z.enum(["call", "mention"]) });
const task = z.object({ text: z.string(), label: z.enum(["coding", "chat"]), source: z.string() });

const SENTENCE = /^([dop])([cmrtuk]*) +(.+)$/u;
const NAME = /\{([^{}|]+)(?:\|([^{}]+))?\}/gu;

/** In the format of examples/README.md. */
export function writtenSentences(): Sentence[] {
  return textFilesIn(join(WRITTEN, "examples/sentences"))
    .flatMap(writtenLines)
    .flatMap(({ text: line, where }) => {
      if (line.startsWith("=")) return [];
      const [, flag = "", marks = "", said] = SENTENCE.exec(line) ?? [];
      if (!said) throw new Error(`${where}: write "flags text", as in examples/README.md.`);
      const name = /[cm]/u.test(marks) ? [...said.matchAll(NAME)][0]?.[1] : undefined;
      const text = name
        ? said.replace(NAME, (_, base: string, form?: string) => form ?? base)
        : said;
      return { text: text.replaceAll("\\n", "\n"), label: LABELS[flag], marks, name };
    });
}

export function homeRequests(folder: string, split: Split): Sentence[] {
  return readJsonLines(join(folder, "casual/home/cases.jsonl"), sentence)
    .filter(({ lang }) => (HELD_OUT_LANGUAGES[lang] ?? "train") === split)
    .map((each) => ({ ...each, label: "directed", marks: "" }));
}

/** Share-alike, like most of the vocatives, so they train nothing. */
export function assistantRequests(folder: string, split: Split): Sentence[] {
  const all = readJsonLines(join(folder, "casual/measure-only/requests/cases.jsonl"), sentence);
  return heldOut(all, split).map((each) => ({ ...each, label: "directed" }));
}

export function vocatives(folder: string, split: Split): Sentence[] {
  const all = ["vocatives", "measure-only/vocatives"].flatMap((path) =>
    readJsonLines(join(folder, "casual", path, "cases.jsonl"), vocative),
  );
  return heldOut(all, split).map((each) => ({
    ...each,
    label: each.label === "call" ? "directed" : "other",
  }));
}

export function remarks(folder: string): Sentence[] {
  return readJsonLines(join(folder, "casual/remarks/sentences.jsonl"), remark)
    .filter(({ lang, english }) => !UNSEEN_REMARKS.has(lang) && STATEMENT.test(english))
    .map(({ text }) => ({ text, label: "other" }));
}

/** Half of the lines of each source that may train do, and a quarter is each held-out split. */
export function publicTasks(folder: string, split: Split): Task[] {
  return readJsonLines(join(folder, "tasks/tasks.jsonl"), task)
    .filter(({ source }, at) => {
      const splits = SHARE_ALIKE.has(source) ? ["dev", "test"] : ["train", "dev", "train", "test"];
      return splits[at % splits.length] === split;
    })
    .map(({ text, label, source }) => ({ text, isCoding: label === "coding", source }));
}

export function writtenTasks(): Task[] {
  return textFilesIn(join(WRITTEN, "examples/tasks")).flatMap((path) =>
    writtenLines(path).map(({ text }) => ({
      text: text.replaceAll("\\n", "\n"),
      isCoding: basename(path).startsWith("coding"),
      source: "written",
    })),
  );
}
