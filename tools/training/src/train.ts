// Trains the reader, and writes packages/reader/model. Run it again after a stop, and it goes on.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { MODEL_FOLDER, Pieces } from "@openclaw-gates/reader/training";
import type { Episode } from "./episodes/episode.ts";
import { calibrationEpisodes, trainingEpisodes } from "./episodes/mix.ts";
import { WRITTEN } from "./files.ts";

const SEED = 20;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    rounds: { type: "string", default: "3" },
  },
});
const [data, work] = positionals.map((path) => resolve(path));
const rounds = Number(values.rounds);
if (!data || !work || !(rounds >= 1)) {
  console.error("Usage: train.ts <data folder> <work folder> [--python <program>] [--rounds 3]");
  process.exit(2);
}

function python(script: string, ...args: string[]): void {
  const path = join(WRITTEN, "python", script);
  if (spawnSync(values.python, ["-B", path, ...args], { stdio: "inherit" }).status === 0) return;
  console.error(
    `${script} failed. It needs the packages in tools/training/python/requirements.txt.`,
  );
  process.exit(1);
}

/** Whole or not at all, so that a file that is there needs no second making. */
function write(path: string, episodes: () => Iterable<Episode>): void {
  if (existsSync(path)) return;
  writeFileSync(`${path}.new`, "");
  for (const episode of episodes()) {
    writeFileSync(`${path}.new`, `${JSON.stringify(episode)}\n`, { flag: "a" });
  }
  renameSync(`${path}.new`, path);
}

mkdirSync(work, { recursive: true });
// The vocabulary depends on no training data. Delete it to have it made again.
if (!existsSync(join(MODEL_FOLDER, "pieces.bin"))) python("vocabulary.py", MODEL_FOLDER);
const vocabulary = new Pieces(MODEL_FOLDER);
write(join(work, "dev.jsonl"), () => calibrationEpisodes(data, vocabulary, SEED));
write(join(work, "train.jsonl"), () => trainingEpisodes(data, vocabulary, { rounds, seed: SEED }));
python("fit.py", work, MODEL_FOLDER);
