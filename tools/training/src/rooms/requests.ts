import {
  readUtterance,
  REQUEST_FEATURE_COUNT,
  visitRequestFeatures,
} from "@openclaw-gates/gate-core/tools";
import { readByLanguage } from "../files.ts";
import { fitLogistic, type Sample } from "../logistic.ts";
import { type Random, shuffled } from "../random.ts";
import { WRITTEN_AGENT } from "./data.ts";
import type { Transcript } from "./transcript.ts";

const SCHEDULE = { epochs: 25, rate: 0.25, decayPerEpoch: 0.01, dropout: 0.2 };
const REMARKS_PER_KIND = 3000;
/** They are the only lines in other languages. */
const WRITTEN_WEIGHT = 3;
/** The feature that every text has, and its value. It stands in for a bias. */
const CONSTANT = { feature: 256, value: 0.5 };

function samplesOf(texts: Iterable<string>, isPositive: boolean, weight = 1): Sample[] {
  return Array.from(texts, (text) => {
    const [features, values]: [number[], number[]] = [[], []];
    visitRequestFeatures(readUtterance(text, new Map()), (feature, value) => {
      features.push(feature);
      values.push(value);
    });
    return {
      features: Int32Array.from(features),
      values: Float32Array.from(values),
      isPositive,
      weight,
    };
  });
}

/** What people said to one another, without the names that opened it. */
function remarksIn(rooms: readonly Transcript[], random: Random): string[] {
  const rows = rooms.flatMap((room) => (room.source === "robot" ? [] : room.rows));
  const remarks = rows.filter(
    ({ audience, text }) =>
      audience?.length && !audience.includes(WRITTEN_AGENT) && !text.includes("?"),
  );
  return shuffled(remarks, random)
    .slice(0, REMARKS_PER_KIND)
    .map(({ text }) => text.replace(/^\S+[:,] /u, ""));
}

/** Trains `requestChance` on public requests to assistants, against remarks from each kind of room. */
export function fitRequests(
  requests: readonly string[],
  kindsOfRoom: readonly (readonly Transcript[])[],
  random: Random,
): Float32Array {
  const written = (name: string): string[] => [...readByLanguage(name).values()].flat();
  const samples = [
    ...samplesOf(requests, true, 2),
    ...samplesOf(written("requests.txt"), true, WRITTEN_WEIGHT),
    ...samplesOf(written("chatter.txt"), false, WRITTEN_WEIGHT),
    ...kindsOfRoom.flatMap((rooms) => samplesOf(remarksIn(rooms, random), false, 0.5)),
  ];
  const { weights, bias } = fitLogistic(samples, REQUEST_FEATURE_COUNT, SCHEDULE, random);
  (weights[CONSTANT.feature] as number) += bias / CONSTANT.value;
  return weights;
}
