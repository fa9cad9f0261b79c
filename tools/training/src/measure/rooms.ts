import { readDays } from "../data/days.ts";
import { ircLogs, robot, talk } from "../data/public-rooms.ts";
import type { Room, Row, Split } from "../data/room.ts";
import { assistantRequests, type Sentence } from "../data/sentences.ts";
import { type Decided, replayAll, share, table } from "./replay.ts";

const LINES_PER_REQUEST = 20;

/** Puts a request in after every 20th line, from whoever wrote the line before that. */
function withRequests(rooms: readonly Room[], requests: readonly Sentence[]): Room[] {
  let used = 0;
  return rooms.map(({ agent, rows }) => ({
    agent,
    rows: rows.flatMap((row, at): Row[] => {
      if ((at + 1) % LINES_PER_REQUEST !== 0) return [row];
      const { text = "" } = requests[used++ % requests.length] ?? {};
      const sender = rows[at - 1]?.sender ?? row.sender;
      return [row, { at: row.at + 1000, sender, text, self: false, label: "directed" }];
    }),
  }));
}

function measuredRooms(folder: string, split: Split): Record<string, Room[]> {
  const requests = assistantRequests(folder, split);
  const talks = Object.entries(talk(folder, split)).map(([name, rooms]): [string, Room[]] => {
    const language = name === "Japanese" ? "ja" : "en";
    const fitting = requests.filter(({ lang }) => lang === language);
    return [`${name}, with requests`, withRequests(rooms, fitting)];
  });
  return {
    Days: readDays(split),
    ...Object.fromEntries(talks),
    Robot: [robot(folder, split)],
    IRC: ircLogs(folder, split).flat(),
  };
}

/** The figures of whole conversations, with no classifier. */
export async function roomsTable(folder: string, split: Split): Promise<string> {
  const rows = [];
  for (const [name, rooms] of Object.entries(measuredRooms(folder, split))) {
    const [usual, local] = [await replayAll(rooms, false), await replayAll(rooms, true)];
    const labelled = (decided: Decided[][], label: string): Decided[] =>
      decided.flat().filter(({ row }) => row.label === label);
    const urgent = (decided: Decided[][]): Decided[] =>
      decided.flat().filter(({ row }) => row.marks?.includes("u"));
    rows.push([
      name,
      share(labelled(usual, "directed"), "skip", true),
      share(labelled(usual, "other"), "speak", true),
      share(labelled(usual, "other"), "skip"),
      `${share(labelled(local, "directed"), "speak")} / ${share(labelled(local, "other"), "skip")}`,
      [share(urgent(usual), "skip"), share(urgent(local), "skip", true)]
        .filter(Boolean)
        .join(" / "),
    ]);
  }
  const head = [
    "Lost",
    "Butts in",
    "Free",
    "Local: kept / skipped",
    "Emergencies lost: default / local",
  ];
  return table(["Rooms", ...head], rows);
}
