import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeModel, type RoomModel, type StoredModel } from "@openclaw-gates/gate-core/tools";
import { seededRandom, type Random } from "../random.ts";
import { quieter, withFewerNames } from "./augment.ts";
import { readExamples, readTranscripts } from "./data.ts";
import { fit } from "./fit.ts";
import { figuresTable } from "./measure.ts";
import type { Transcript } from "./transcript.ts";

const WEIGHTS = join(import.meta.dirname, "../../../../packages/gate-core/src/scorer/weights.json");
/** The only public source in the weights. It is CC BY; the Japanese chat is share-alike. */
const TRAINING_SOURCE = "ubuntu-irc-train";
/** One log in this many is kept out of training, to choose settings and thresholds on. */
const VALIDATION_EVERY = 8;

export function encodeModel({ vocabulary, input, output }: RoomModel): StoredModel {
  const step = input.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(input, (weight) => Math.round(weight / step));
  return {
    version: 1,
    vocabulary: [...vocabulary.keys()].join(" "),
    input: Buffer.from(bytes.buffer).toString("base64"),
    step,
    output: Array.from(output, (weight) => Number(weight.toFixed(4))),
  };
}

/** The validation logs as they are, and made to look like a quieter channel that uses names less. */
function validationSets(logs: readonly Transcript[], random: Random): Transcript[] {
  const harder = logs.flatMap(({ rows, agents }) =>
    agents.map((agent) => ({
      source: "validation, quieter, fewer names",
      rows: withFewerNames(quieter(rows, agent, 0.4, random), 0.35, random),
      agents: [agent],
    })),
  );
  return [...logs.map((log) => ({ ...log, source: "validation" })), ...harder];
}

/** Rebuilds the room scorer's weights, and returns its figures on all that it was not trained on. */
export function trainRoomScorer(folder: string, seed: number): string {
  const transcripts = readTranscripts(folder);
  const logs = transcripts.filter(({ source }) => source === TRAINING_SOURCE);
  const validation = logs.filter((_, index) => index % VALIDATION_EVERY === VALIDATION_EVERY - 1);
  const training = logs.filter((log) => !validation.includes(log));
  if (training.length === 0) {
    throw new Error(
      `${folder} lists no ${TRAINING_SOURCE} transcripts. Pass the whole data folder.`,
    );
  }
  const stored = encodeModel(fit(training, readExamples(), seededRandom(seed)));
  writeFileSync(WEIGHTS, `${JSON.stringify(stored)}\n`);

  const heldOut = transcripts.filter(({ source }) => source !== TRAINING_SOURCE);
  return figuresTable(
    [...validationSets(validation, seededRandom(seed)), ...heldOut],
    decodeModel(stored),
  );
}
