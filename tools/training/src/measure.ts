import { roomsTable } from "./measure/rooms.ts";
import { sentencesTable, tasksTable } from "./measure/sentences.ts";
import type { Split } from "./data/room.ts";

const TABLES: Readonly<Record<string, (folder: string, split: Split) => Promise<string>>> = {
  rooms: roomsTable,
  sentences: sentencesTable,
  tasks: tasksTable,
};

const USAGE = `Usage: node tools/training/src/measure.ts <data folder> [${Object.keys(TABLES).join("|")}] [--test]
Replays the development split through the gates. --test takes the test split, which is scored once.`;

const args = process.argv.slice(2);
const [folder, only, ...extra] = args.filter((arg) => arg !== "--test");
const chosen = Object.entries(TABLES).filter(([name]) => only === undefined || name === only);

try {
  if (folder === undefined || chosen.length === 0 || extra.length > 0) throw new Error(USAGE);
  for (const [, tableOf] of chosen) {
    console.log(`${await tableOf(folder, args.includes("--test") ? "test" : "dev")}\n`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
