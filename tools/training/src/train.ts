import { existsSync } from "node:fs";
import { join } from "node:path";
import { trainRoomScorer } from "./rooms/train.ts";
import { trainTaskScorer } from "./tasks/train.ts";

const SEED = 1;
const args = process.argv.slice(2);
const USAGE = `Usage: node tools/training/src/train.ts <data folder> [rooms|tasks] [--test]
Rewrites a scorer's weights.json. Run it after any change to its features, word lists or examples.
  rooms  Takes a few minutes. measure.ts scores the result.
         rooms/index.json lists each transcript's file, source and seats.
         A transcript is JSON Lines: id, at, sender, text, and replyTo, start or addressees.
  tasks  Takes a minute. Each line of tasks/tasks.jsonl has text, label (coding or chat) and source.
         It prints figures for the development split, or with --test for the one that is scored once.`;

const trainers: Readonly<Record<string, (folder: string) => void>> = {
  rooms: (folder) => trainRoomScorer(folder, SEED),
  tasks: (folder) =>
    trainTaskScorer(folder, {
      seed: SEED,
      split: args.includes("--test") ? "test" : "development",
    }),
};

function train([folder, only, ...extra]: readonly string[]): void {
  const chosen = Object.entries(trainers).filter(([name]) => only === undefined || name === only);
  if (folder === undefined || chosen.length === 0 || extra.length > 0) throw new Error(USAGE);
  for (const [name] of chosen) {
    if (!existsSync(join(folder, name)))
      throw new Error(`${folder} has no ${name} folder. ${USAGE}`);
  }
  for (const [name, trainer] of chosen) {
    console.log(`Training on ${name}…`);
    trainer(folder);
  }
}

try {
  train(args.filter((arg) => arg !== "--test"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
