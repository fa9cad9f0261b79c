import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { parseJson, readJsonLines, readText } from "../files.ts";
import { annotatedMessage, labelRows } from "./labels.ts";
import { type AnnotatedRow, heldOut, type Room, type Row, type Split, thirdOf } from "./room.ts";

const DAY_MS = 86_400_000;
const TURN_MS = 15_000;
const ABSENT_AGENT = "Juno";

const index = z.array(
  z.object({
    file: z.string(),
    source: z.string(),
    seats: z.array(z.object({ name: z.string() })),
  }),
);
const seatLine = z.object({
  at: z.string().transform(Date.parse),
  sender: z.string(),
  text: z.string(),
  self: z.boolean(),
  label: z.enum(["directed", "other", "open"]).nullish(),
  to: z.array(z.string()).optional(),
});
const dialogue = z.object({ turns: z.array(z.object({ self: z.boolean(), text: z.string() })) });

/** The transcripts of some sources, each with the people who can be cast as its agent. */
function transcripts(folder: string, source: string): { rows: AnnotatedRow[]; seats: string[] }[] {
  const path = join(folder, "rooms/index.json");
  return parseJson(readText(path), index, path)
    .filter((entry) => entry.source === source)
    .map(({ file, seats }) => ({
      rows: labelRows(readJsonLines(join(folder, "rooms", file), annotatedMessage)),
      seats: seats.map(({ name }) => name),
    }));
}

function seated(rows: readonly AnnotatedRow[], agent: string): Room {
  const seen = rows.map(({ at, sender, text, audience, labelled }): Row => {
    const row = { at, sender, text, self: sender === agent };
    if (row.self) return { ...row, to: audience ?? [] };
    if (!audience || !labelled) return row;
    if (audience.includes(agent)) return { ...row, label: "directed" };
    return { ...row, label: audience.length > 0 ? "other" : "open" };
  });
  return { agent, rows: seen };
}

/** For each log, a room for each of its seats. */
export function ircLogs(folder: string, split: Split): Room[][] {
  const logs =
    split === "dev"
      ? [...transcripts(folder, "ubuntu-irc"), ...transcripts(folder, "linux-irc")]
      : transcripts(folder, "ubuntu-irc-train").filter(
          (_, at) => (at % 8 === 3) === (split === "test"),
        );
  return logs.map(({ rows, seats }) => seats.map((seat) => seated(rows, seat)));
}

/** A file in replay's format. */
export function readSeat(path: string): Row[] {
  return readJsonLines(path, seatLine);
}

function firstSeats(folder: string): Row[][] {
  const names = readdirSync(folder).filter((name) => name.includes(".seat1."));
  return names.sort().map((name) => readSeat(join(folder, name)));
}

/** People's talk with no member as the agent, so that none of it is for the agent. */
export function talk(folder: string, split: Split): Record<string, Room[]> {
  const asTalk = (rows: readonly Pick<Row, "at" | "sender" | "text">[]): Room => ({
    agent: ABSENT_AGENT,
    rows: rows.map(({ at, sender, text }) => ({ at, sender, text, self: false, label: "other" })),
  });
  const meetings = transcripts(folder, "ami").filter(
    (_, at) => (["train", "dev", "train", "test"] as const)[at % 4] === split,
  );
  const [first = [], second = []] = firstSeats(join(folder, "casual/teams"));
  const half = Math.floor(second.length / 2);
  const team = { train: first, dev: second.slice(0, half), test: second.slice(half) }[split];
  return {
    Meetings: meetings.map(({ rows }) => asTalk(rows)),
    Teams: [asTalk(team)],
    // It is share-alike, so it trains nothing.
    Japanese: heldOut(firstSeats(join(folder, "casual/measure-only/japanese")), split).map(asTalk),
  };
}

/** The robot's dialogues lie in one file, each on a day of its own. */
export function robot(folder: string, split: Split): Room {
  const rows = readSeat(join(folder, "casual/robot/reception.jsonl"));
  const days = [...Map.groupBy(rows, ({ at }) => Math.floor(at / DAY_MS)).values()];
  return { agent: rows.find(({ self }) => self)?.sender ?? "", rows: thirdOf(days, split).flat() };
}

/** Orders of coffee, each on a day of its own. */
export function orders(folder: string): Row[][] {
  return readJsonLines(join(folder, "casual/orders/dialogues.jsonl"), dialogue).map(
    ({ turns }, day) =>
      turns.map(({ self, text }, turn) => ({
        at: day * DAY_MS + turn * TURN_MS,
        sender: self ? ABSENT_AGENT : `guest ${day % 4}`,
        text,
        self,
        label: self ? undefined : "directed",
      })),
  );
}
