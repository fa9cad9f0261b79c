import { join } from "node:path";
import { routerGate } from "../../../../packages/router-bridge/src/gate.ts";
import { readSeat } from "../data/public-rooms.ts";
import type { Room, Split } from "../data/room.ts";
import {
  assistantRequests,
  homeRequests,
  publicTasks,
  type Sentence,
  type Task,
  vocatives,
} from "../data/sentences.ts";
import { type Decided, replayAll, share, table } from "./replay.ts";

const MONTH_MS = 30 * 86_400_000;

const lastOf = (rooms: Decided[][]): Decided[] => rooms.flatMap((decided) => decided.slice(-1));

/** The agent bears the sentence's name, and last spoke a month before. */
function afterSilence({ name = "", text }: Sentence): Room {
  const hello = { at: 0, sender: name, text: "Hello.", self: true, to: [] };
  return { agent: name, rows: [hello, { at: MONTH_MS, sender: "somebody", text, self: false }] };
}

/** The sentence comes 20 s after some talk, from its last sender but one. */
function afterTalk(folder: string): (sentence: Sentence) => Room {
  const rows = readSeat(join(folder, "casual/measure-only/requests/room.jsonl"));
  const [at, sender] = [(rows.at(-1)?.at ?? 0) + 20_000, rows.at(-2)?.sender ?? ""];
  const agent = rows.find(({ self }) => self)?.sender ?? "Juno";
  return ({ text }) => ({ agent, rows: [...rows, { at, sender, text, self: false }] });
}

/** Names and requests, each sentence in a room of its own, as the data's README describes. */
export async function sentencesTable(folder: string, split: Split): Promise<string> {
  const rows = [];
  const requests = {
    "Home requests, in untrained languages": homeRequests(folder, split),
    "Other requests": assistantRequests(folder, split),
  };
  for (const [name, cases] of Object.entries(requests)) {
    const rooms = cases.map(afterTalk(folder));
    const [local, usual] = [await replayAll(rooms, true), await replayAll(rooms, false)];
    rows.push([name, share(lastOf(local), "speak", true), share(lastOf(usual), "skip")]);
  }
  for (const [kind, label] of Object.entries({ Calls: "directed", Mentions: "other" })) {
    for (const isEnglish of [true, false]) {
      const cases = vocatives(folder, split).filter(
        (each) => each.label === label && (each.lang === "en") === isEnglish,
      );
      const local = lastOf(await replayAll(cases.map(afterSilence), true));
      rows.push([`${kind}, ${isEnglish ? "English" : "other"}`, share(local, "speak", true), ""]);
    }
  }
  return table(["Sentences", "Answered with --local", "Lost by default"], rows);
}

/** What the router's best guess delegates. */
export async function tasksTable(folder: string, split: Split): Promise<string> {
  const alone = ({ text }: Task): Room => ({
    agent: "Otto",
    rows: [{ at: 0, sender: "somebody", text, self: false }],
  });
  const rows = [];
  for (const [name, isCoding] of Object.entries({ Coding: true, Chat: false })) {
    const tasks = publicTasks(folder, split).filter((each) => each.isCoding === isCoding);
    const decided = lastOf(await replayAll(tasks.map(alone), true, routerGate));
    const bySource = [...Map.groupBy(decided, (_, at) => tasks[at]?.source)].map(
      ([source, each]) => `${source} ${share(each, "delegate")}`,
    );
    rows.push([name, share(decided, "delegate", true), bySource.join(", ")]);
  }
  return table(["Tasks", "Delegated", "By source"], rows);
}
