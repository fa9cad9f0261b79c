import { join } from "node:path";
import { readSeats, readTranscripts, type SeatLine, transcriptOfSeats } from "./data.ts";
import { labelOf, type Transcript } from "./transcript.ts";

/** The test split is for one last look. Nothing is trained, chosen or read on it before that. */
export type Split = "development" | "test";

const IRC = "ubuntu-irc-train";
const DAY_MS = 86_400_000;

const isTestLog = (index: number): boolean => index % 8 === 3;
const isDevelopmentMeeting = (index: number): boolean => index % 4 === 1;
export const isInSplit = (index: number, split: Split): boolean =>
  (index % 3 === 2) === (split === "test");

/** The robot's dialogues lie in one file, each on a day of its own. */
function robotLines(folder: string, split: Split): SeatLine[] {
  const lines = readSeats(join(folder, "casual/robot")).flat(2);
  const days = [...Map.groupBy(lines, ({ at }) => Math.floor(at / DAY_MS)).values()];
  return days.filter((_, index) => isInSplit(index, split)).flat();
}

function seatsOf({ rows, agents }: Transcript): SeatLine[][] {
  return agents.map((agent) =>
    rows.map((row) => {
      const self = row.sender === agent;
      return {
        ...row,
        self,
        label: labelOf(row, agent),
        to: self ? [...(row.audience ?? [])] : undefined,
      };
    }),
  );
}

/** The public rooms that shape the weights. All are CC BY or MIT; the Japanese chat is share-alike. */
export function trainingRooms(folder: string): Record<"crowds" | "small", Transcript[]> {
  const bySource = Map.groupBy(readTranscripts(folder), ({ source }) => source);
  const crowds = bySource.get(IRC)?.filter((_, index) => !isTestLog(index)) ?? [];
  if (crowds.length === 0) {
    throw new Error(`${folder} lists no ${IRC} transcripts. Pass the whole data folder.`);
  }
  const [firstTeam = []] = readSeats(join(folder, "casual/teams"));
  const small = [
    ...(bySource.get("ami")?.filter((_, index) => !isDevelopmentMeeting(index)) ?? []),
    transcriptOfSeats("teams", firstTeam),
    transcriptOfSeats("robot", [robotLines(folder, "development")]),
  ];
  return { crowds, small };
}

/** The seats to measure on, by kind of room. Only the robot's development lines were also trained on. */
export function measuredRooms(folder: string, split: Split): Record<string, SeatLine[][]> {
  const bySource = Map.groupBy(readTranscripts(folder), ({ source }) => source);
  const seatsIn = (source: string, keeps: (index: number) => boolean = () => true): SeatLine[][] =>
    (bySource.get(source) ?? []).filter((_, index) => keeps(index)).flatMap(seatsOf);
  const japanese = readSeats(join(folder, "casual/measure-only/japanese"));
  const teams = readSeats(join(folder, "casual/teams")).slice(1).flat();
  const half = (lines: SeatLine[]): SeatLine[] =>
    split === "test" ? lines.slice(lines.length / 2) : lines.slice(0, lines.length / 2);
  const rooms = {
    Japanese: japanese.filter((_, index) => isInSplit(index, split)).flat(),
    Robot: [robotLines(folder, split)],
    Teams: teams.map(half),
  };
  if (split === "test") return { ...rooms, "Ubuntu IRC": seatsIn(IRC, isTestLog) };
  return {
    ...rooms,
    Meetings: seatsIn("ami", isDevelopmentMeeting),
    "Ubuntu IRC": seatsIn("ubuntu-irc"),
    "Linux IRC": seatsIn("linux-irc"),
  };
}
