import type { SeatLine } from "../rooms/data.ts";
import { measuredRooms, type Split } from "../rooms/splits.ts";
import { replaySeat, share, table } from "./replay.ts";

const NICKNAME = "Robbi";
/** Nobody marks every mistake. */
const MARKS_ONE_IN = 3;

/** Every other line calls the agent by a nickname that it was never told. */
function withNickname(lines: readonly SeatLine[]): SeatLine[] {
  const name = lines.find(({ self }) => self)?.sender.toLowerCase() ?? "";
  return lines.map((line, index) => {
    const at = line.self || index % 2 === 0 ? -1 : line.text.toLowerCase().indexOf(name);
    return at < 0
      ? line
      : { ...line, text: line.text.slice(0, at) + NICKNAME + line.text.slice(at + name.length) };
  });
}

/** Replays with an owner who marks some of the mistakes, with learning off and on. */
export async function learningTable(folder: string, split: Split): Promise<string> {
  const { Japanese = [], Teams = [], "Ubuntu IRC": irc = [] } = measuredRooms(folder, split);
  const addressedOnly = { whenUnsure: "skip", rooms: { "replay:room": { classifier: false } } };
  const kinds = [
    ["Japanese, --local", Japanese, undefined],
    ["Teams, --local", Teams, undefined],
    ["Ubuntu IRC, --local", irc, undefined],
    ["Ubuntu IRC with a nickname, addressed-only", irc.map(withNickname), addressedOnly],
  ] as const;
  const rows: string[][] = [];
  for (const [kind, seats, config] of kinds) {
    const cells: string[] = [kind];
    for (const learnFromRoom of [false, true]) {
      const options = {
        local: !config,
        config: { ...config, learnFromRoom },
        marksOneIn: MARKS_ONE_IN,
      };
      const all = (await Promise.all(seats.map((seat) => replaySeat(seat, options)))).flat();
      const labelled = (label: string): typeof all =>
        all.filter(({ line }) => line.label === label);
      cells.push(
        share(labelled("directed"), ({ verdict }) => verdict === "speak"),
        share(labelled("other"), ({ verdict }) => verdict === "skip"),
      );
    }
    rows.push(cells);
  }
  return table(["Rooms", "Off: kept", "skipped", "On: kept", "skipped"], rows);
}
