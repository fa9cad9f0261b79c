import { measuredRooms, type Split } from "../rooms/splits.ts";
import { replaySeat, share, table } from "./replay.ts";

const RUNS = [
  ["defaults", { local: false }],
  ["--local", { local: true }],
] as const;

/** The labels of the lines that `misses` would list. */
export async function missesTable(folder: string, split: Split): Promise<string> {
  const seats = Object.values(measuredRooms(folder, split)).flat();
  const rows: string[][] = [];
  for (const [name, options] of RUNS) {
    const decided = (await Promise.all(seats.map((seat) => replaySeat(seat, options)))).flat();
    const listed = decided.filter(({ isListedMiss, line }) => isListedMiss && line.label);
    const labels = ["directed", "open", "other"].map((label) =>
      share(listed, ({ line }) => line.label === label),
    );
    rows.push([name, ...labels]);
  }
  return table(["Listed misses", "directed", "open", "other"], rows);
}
