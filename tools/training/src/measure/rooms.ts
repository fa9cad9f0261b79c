import { measuredRooms, type Split } from "../rooms/splits.ts";
import { type Decided, replaySeat, share, table } from "./replay.ts";

const COLUMNS = [
  ["--local: directed kept", true, "directed", "speak"],
  ["--local: other skipped", true, "other", "skip"],
  ["--local: open answered", true, "open", "speak"],
  ["other skipped", false, "other", "skip"],
  ["directed lost", false, "directed", "skip"],
  ["directed passed", false, "directed", "speak"],
  ["other passed", false, "other", "speak"],
] as const;

export async function roomsTable(folder: string, split: Split): Promise<string> {
  const rows: string[][] = [];
  for (const [kind, seats] of Object.entries(measuredRooms(folder, split))) {
    const runs = new Map<boolean, Decided[]>();
    for (const local of [true, false]) {
      runs.set(local, (await Promise.all(seats.map((seat) => replaySeat(seat, { local })))).flat());
    }
    const cells = COLUMNS.map(([, local, label, wanted]) =>
      share(
        runs.get(local)?.filter(({ line }) => line.label === label) ?? [],
        ({ verdict }) => verdict === wanted,
      ),
    );
    rows.push([kind, ...cells]);
  }
  return table(["Rooms", ...COLUMNS.map(([title]) => title)], rows);
}
