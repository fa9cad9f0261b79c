import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { EXAMPLES, parseJson, readJsonLines, readText } from "../files.ts";
import { annotatedMessage, labelRows } from "./labels.ts";
import type { Row, Transcript } from "./transcript.ts";

const WRITTEN_ROOMS = join(EXAMPLES, "rooms.txt");
const EXAMPLE_LINE = /^(\d+) (\S+) > (\S+): (.+)$/;
export const WRITTEN_AGENT = "Juno";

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

export type SeatLine = z.output<typeof seatLine>;

/** A file in replay's format: one room, as labelled for one seat. */
export function readSeat(path: string): SeatLine[] {
  return readJsonLines(path, seatLine);
}

/** A folder's seats, by the room that each file's name begins with. */
export function readSeats(folder: string): SeatLine[][][] {
  const rooms = Map.groupBy(readdirSync(folder).sort(), (name) => name.split(".")[0]);
  return [...rooms.values()].map((names) => names.map((name) => readSeat(join(folder, name))));
}

/** Puts a room together from its seats. A line for none of them is for the other people there. */
export function transcriptOfSeats(source: string, seats: readonly SeatLine[][]): Transcript {
  const agents = seats.map((lines) => lines.find(({ self }) => self)?.sender ?? "");
  const people = [...new Set(seats[0]?.map(({ sender }) => sender))];
  const rows = (seats[0] ?? []).map(({ at, sender, text }, index): Row => {
    const views = seats.map((lines) => lines[index]);
    const labels = views.map((view) => view?.label);
    let audience = views.find((view) => view?.self)?.to;
    if (labels.includes("directed"))
      audience = agents.filter((_, seat) => labels[seat] === "directed");
    else if (labels.includes("other"))
      audience = people.filter((name) => name !== sender && !agents.includes(name));
    else if (labels.includes("open")) audience = [];
    return { at, sender, text, audience, labelled: labels.some(Boolean), conversation: 0 };
  });
  return { source, rows, agents };
}

/** Every transcript that `rooms/index.json` in the data folder lists. */
export function readTranscripts(folder: string): Transcript[] {
  const indexPath = join(folder, "rooms/index.json");
  return parseJson(readText(indexPath), index, indexPath).map(({ file, source, seats }) => {
    const messages = readJsonLines(join(folder, "rooms", file), annotatedMessage);
    return { source, rows: labelRows(messages), agents: seats.map(({ name }) => name) };
  });
}

/** The model-written family and team conversations. The file's first lines give its format. */
export function readExamples(): Transcript[] {
  const rooms: Row[][] = [];
  for (const [at, raw] of readText(WRITTEN_ROOMS).split("\n").entries()) {
    const line = raw.trim();
    if (line.startsWith("=")) rooms.push([]);
    if (/^(?:[#=]|$)/.test(line)) continue;
    const [, seconds, sender = "", to = "", text = ""] = EXAMPLE_LINE.exec(line) ?? [];
    const rows = rooms.at(-1);
    if (!seconds || !rows) {
      throw new Error(
        `${WRITTEN_ROOMS}:${at + 1}: write "seconds sender > addressee: text" below a "=" line.`,
      );
    }
    rows.push({
      at: (rows.at(-1)?.at ?? 0) + Number(seconds) * 1000,
      sender,
      text,
      audience: to === "*" ? [] : [to],
      labelled: true,
      conversation: 0,
    });
  }
  return rooms.map((rows) => ({ source: "written", rows, agents: [WRITTEN_AGENT] }));
}
