import { join } from "node:path";
import * as z from "zod";
import { readJsonLines } from "../files.ts";
import { readSeat, type SeatLine } from "../rooms/data.ts";
import { isInSplit, type Split } from "../rooms/splits.ts";
import { replaySeat, share, table } from "./replay.ts";

const MONTH_MS = 30 * 86_400_000;
const sentence = z.object({
  text: z.string(),
  lang: z.string(),
  label: z.string(),
  name: z.string().default(""),
});
type Sentence = z.output<typeof sentence>;

/** The share of the cases that get a verdict: in English, and in the other languages. */
async function row(
  cases: readonly Sentence[],
  roomOf: (each: Sentence) => SeatLine[],
  local: boolean,
  verdict: string,
): Promise<string[]> {
  const hits = new Set<Sentence>();
  for (const each of cases) {
    if ((await replaySeat(roomOf(each), { local })).at(-1)?.verdict === verdict) hits.add(each);
  }
  return [true, false].map((isEnglish) =>
    share(
      cases.filter(({ lang }) => (lang === "en") === isEnglish),
      (each) => hits.has(each),
    ),
  );
}

/** Names and requests, each sentence in a room of its own, as the data's README describes. */
export async function sentencesTable(folder: string, split: Split): Promise<string> {
  const read = (path: string): Sentence[] =>
    readJsonLines(join(folder, "casual", path), sentence).filter((_, at) => isInSplit(at, split));
  const names = [...read("vocatives/cases.jsonl"), ...read("measure-only/vocatives/cases.jsonl")];
  const named = ({ name, text }: Sentence): SeatLine[] => [
    { at: 0, sender: name, text: "Hello.", self: true, to: [] },
    { at: MONTH_MS, sender: "somebody", text, self: false },
  ];
  const room = readSeat(join(folder, "casual/measure-only/requests/room.jsonl"));
  const afterChat = ({ text }: Sentence): SeatLine[] => [
    ...room,
    { at: (room.at(-1)?.at ?? 0) + 20_000, sender: room.at(-2)?.sender ?? "", text, self: false },
  ];
  const labelled = (label: string): Sentence[] => names.filter((each) => each.label === label);
  const requests = read("measure-only/requests/cases.jsonl");
  return table(
    ["Sentences", "English", "Other languages"],
    [
      ["Requests skipped", ...(await row(requests, afterChat, false, "skip"))],
      ["--local: requests answered", ...(await row(requests, afterChat, true, "speak"))],
      ["--local: calls kept", ...(await row(labelled("call"), named, true, "speak"))],
      ["--local: mentions answered", ...(await row(labelled("mention"), named, true, "speak"))],
    ],
  );
}
