import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RoomModel, StoredModel } from "@openclaw-gates/gate-core/tools";
import { seededRandom } from "../random.ts";
import { readPublicExamples } from "../tasks/data.ts";
import { readExamples } from "./data.ts";
import { fit } from "./fit.ts";
import { fitPartners } from "./partners.ts";
import { fitRequests } from "./requests.ts";
import { trainingRooms } from "./splits.ts";

const WEIGHTS = join(import.meta.dirname, "../../../../packages/gate-core/src/scorer/weights.json");
/** Both are CC BY. */
const REQUEST_SOURCES = new Set(["clinc150", "hwu64"]);

function encodeWeights(weights: Float32Array): StoredModel["input"] {
  const step = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / step));
  return { bytes: Buffer.from(bytes.buffer).toString("base64"), step };
}

export function encodeModel({
  vocabulary,
  input,
  output,
  request,
  partner,
}: RoomModel): StoredModel {
  return {
    version: 2,
    vocabulary: [...vocabulary.keys()].join(" "),
    input: encodeWeights(input),
    output: Array.from(output, (weight) => Number(weight.toFixed(4))),
    request: encodeWeights(request),
    partner: [...partner],
  };
}

/** Rebuilds the room scorer's weights. */
export function trainRoomScorer(folder: string, seed: number): void {
  const random = seededRandom(seed);
  const { crowds, small } = trainingRooms(folder);
  const written = readExamples();
  const requests = readPublicExamples(folder).filter(({ source }) => REQUEST_SOURCES.has(source));
  const request = fitRequests(
    requests.map(({ text }) => text),
    [crowds, small, written],
    random,
  );
  const model = fit({ crowds, small, written, familiesPerLanguage: 12 }, request, random);
  const partner = fitPartners(crowds, model, random);
  writeFileSync(WEIGHTS, `${JSON.stringify(encodeModel({ ...model, partner }))}\n`);
}
