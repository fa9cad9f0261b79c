import { join } from "node:path";
import { textFilesIn, WRITTEN, writtenLines } from "../files.ts";
import type { Label, Room, Row, Split } from "./room.ts";

const HEADER = /^(language|brief|agent|role|members): *(.*)$/u;
const MESSAGE =
  /^(\d\d?):(\d\d)(?::(\d\d))? +([adop])([cmrtukn]*) +([^:>]+?)(?: ?> ?([^:~]+?)(?:~\d+)?)?: *(.+)$/u;
const MEDIA = /^\[(photo|video|voice|file|sticker|location)\] */u;
const KINDS: Readonly<Record<string, Row["media"]>> = {
  photo: "image",
  video: "video",
  voice: "audio",
  file: "file",
  sticker: "sticker",
};
export const LABELS: Readonly<Record<string, Label>> = { d: "directed", o: "other", p: "open" };

const FIRST_DAY = Date.UTC(2026, 0, 5);
const DAY_MS = 86_400_000;
/** A time further back than this is on the next day. */
const SLIP_MS = 3_600_000;
/** Lines of one minute lie this far apart, as people type. */
const TYPING_MS = 12_000;

/** Reads one day, in the format of days/README.md. */
export function readDay(path: string): Room {
  let agent = "";
  let midnight = FIRST_DAY;
  const rows: Row[] = [];
  for (const { text: line, where } of writtenLines(path)) {
    const header = HEADER.exec(line);
    if (header?.[1] === "agent") agent = header[2] ?? "";
    if (header) continue;
    const [, hour, minute, second, flag = "", marks, sender, replyTo, said = ""] =
      MESSAGE.exec(line) ?? [];
    if (!sender)
      throw new Error(`${where}: write "HH:MM flags sender: text", as in days/README.md.`);
    if (!agent) throw new Error(`${where}: name the agent first, with a line "agent: <name>".`);
    const before = rows.at(-1)?.at ?? 0;
    const time = 1000 * (3600 * Number(hour) + 60 * Number(minute) + Number(second ?? 0));
    if (midnight + time < before - SLIP_MS) midnight += DAY_MS;
    const gapMs = second || flag === "a" ? 2000 : TYPING_MS;
    rows.push({
      at: Math.max(midnight + time, before + gapMs),
      sender,
      text: said.replace(MEDIA, "").replaceAll("\\n", "\n"),
      self: flag === "a",
      replyTo,
      media: KINDS[MEDIA.exec(said)?.[1] ?? ""],
      label: LABELS[flag],
      marks,
    });
  }
  if (rows.length === 0) throw new Error(`${path} holds no message. Write some, or delete it.`);
  return { agent, rows };
}

export function readDays(split: Split): Room[] {
  return textFilesIn(join(WRITTEN, "days", split)).map(readDay);
}

/** The scenes in which answers to the room's questions are marked. One in eight is held out. */
export function readAnswerScenes(split: Split): Room[] {
  const scenes = textFilesIn(join(WRITTEN, "examples/answers")).map(readDay);
  return scenes.filter((_, at) => (at % 8 === 4 ? "dev" : "train") === split);
}
