import {
  fold,
  splitWords,
  FEATURE_COUNT,
  MEANING_START,
  OPTION,
  VOCABULARY_SIZE,
  type RoomModel,
  type Vocabulary,
  forward,
  type Choice,
  type Network,
  readMessage,
  type Scene,
} from "@openclaw-gates/gate-core/tools";
import { type Random, shuffled } from "../random.ts";
import { repaced, smaller, varied } from "./augment.ts";
import { madeUpFamilies } from "./families.ts";
import { play, type Moment } from "./play.ts";
import type { Row, Transcript } from "./transcript.ts";

const HIDDEN_UNITS = 32;
const EPOCHS = 8;
const LEARNING_RATE = 0.02;
/** Every example moves the output weights, so they take smaller steps. */
const OUTPUT_RATE = 0.1;
const DECAY = 0.003;
/** The shares of features hidden at random. Words are the part that least carries to other rooms. */
const DROPOUT = 0.1;
const WORD_DROPOUT = 0.3;
/** Lines far from anything that the agent said are easy, and the same for every agent. */
const FAR_LINES_KEPT = 0.15;
/** Rooms read without the vocabulary, as those in another language are. */
const FOREIGN_ROOMS = { crowd: 0.08, small: 0.35 };
const WRITTEN_REPEATS = 6;

export interface TrainingRooms {
  /** Busy help channels. */
  readonly crowds: readonly Transcript[];
  readonly small: readonly Transcript[];
  readonly written: readonly Transcript[];
  readonly familiesPerLanguage: number;
}

/** One way to play a transcript. */
interface Casting {
  readonly rows: readonly Row[];
  readonly agent: string;
  readonly kind: keyof typeof FOREIGN_ROOMS;
}

interface Example extends Choice {
  /** The options that are right. */
  readonly targets: readonly number[];
}

/** The words used in the most lines, counting no transcript much, so that nicks stay out. */
function vocabularyOf(transcripts: readonly Transcript[]): Vocabulary {
  const weights = new Map<string, number>();
  for (const { rows } of transcripts) {
    const words = rows.flatMap(({ text }) => [...new Set(splitWords(fold(text)).words)]);
    for (const [word, uses] of Map.groupBy(words, (each) => each)) {
      weights.set(word, (weights.get(word) ?? 0) + Math.sqrt(uses.length));
    }
  }
  const common = [...weights].sort((a, b) => b[1] - a[1]).slice(0, VOCABULARY_SIZE);
  return new Map(common.map(([word], number) => [word, number]));
}

function targetsOf(scene: Scene, { row, label }: Moment): number[] {
  if (label !== "other") return [label === "open" ? OPTION.room : OPTION.agent];
  const targets = scene.candidates.flatMap(({ party }, index) =>
    row.audience?.includes(party.id) ? [OPTION.firstCandidate + index] : [],
  );
  return targets.length > 0 ? targets : [OPTION.stranger];
}

function castingsOf(
  { crowds, small, written, familiesPerLanguage }: TrainingRooms,
  random: Random,
): Casting[] {
  const cast = (
    transcripts: readonly Transcript[],
    kind: Casting["kind"],
    vary: (rows: readonly Row[], agent: string) => readonly Row[] = (rows) => rows,
  ): Casting[] =>
    transcripts.flatMap(({ rows, agents }) =>
      agents.map((agent) => ({ rows: vary(rows, agent), agent, kind })),
    );
  // There is one team and one robot, against many meetings.
  const scarce = small.filter(({ source }) => source !== "ami");
  return [
    ...cast(crowds, "crowd", (rows, agent) => varied(rows, agent, random)),
    ...cast(crowds, "small", (rows, agent) => smaller(rows, agent, random)),
    ...cast([...small, ...scarce, ...scarce], "small", (rows) => repaced(rows, random)),
    ...cast(Array.from({ length: WRITTEN_REPEATS }, () => written).flat(), "small"),
    ...cast(madeUpFamilies(familiesPerLanguage, random), "small"),
  ];
}

/** Read with the weights so far, since a line's features hold the guesses made about earlier lines. */
function* examplesOf(
  { rows, agent, kind }: Casting,
  trained: RoomModel,
  random: Random,
): Generator<Example> {
  const model = random() < FOREIGN_ROOMS[kind] ? { ...trained, vocabulary: new Map() } : trained;
  for (const moment of play(rows, agent, model)) {
    const isNear = kind === "small" || moment.situation.history.some((line) => line.self);
    if (!isNear && random() > FAR_LINES_KEPT) continue;
    const reading = readMessage(moment.situation, model);
    const { shared, options } = reading.choice();
    yield { shared, options, targets: targetsOf(reading.scene, moment) };
  }
}

function descend(
  input: Float32Array,
  features: readonly number[],
  step: Float32Array,
  keep: number,
): void {
  for (const feature of features) {
    const row = feature * step.length;
    for (let unit = 0; unit < step.length; unit++) {
      input[row + unit] = (input[row + unit] as number) * keep - (step[unit] as number);
    }
  }
}

/** One step of gradient descent on the log of the probability of the right options. */
function learn(
  network: Network,
  example: Example,
  rate: number,
  steps: readonly [Float32Array, Float32Array],
): void {
  const { input, output } = network;
  const [step, sharedStep] = steps;
  const { probabilities, hidden } = forward(network, example);
  const right = example.targets.reduce((sum, option) => sum + (probabilities[option] ?? 0), 1e-12);
  const keep = 1 - rate * DECAY;
  sharedStep.fill(0);
  for (const [option, features] of example.options.entries()) {
    const probability = probabilities[option] ?? 0;
    const error = probability - (example.targets.includes(option) ? probability / right : 0);
    if (Math.abs(error) < 1e-3) continue;
    const sums = hidden[option] ?? [];
    for (let unit = 0; unit < output.length; unit++) {
      const sum = sums[unit] as number;
      const change = sum > 0 ? rate * error * (output[unit] as number) : 0;
      step[unit] = change;
      (sharedStep[unit] as number) += change;
      if (sum > 0) (output[unit] as number) -= OUTPUT_RATE * rate * error * sum;
    }
    descend(input, features, step, keep);
  }
  descend(input, example.shared, sharedStep, keep);
}

export function fit(rooms: TrainingRooms, request: Float32Array, random: Random): RoomModel {
  const model = {
    vocabulary: vocabularyOf(rooms.crowds),
    request,
    partner: [],
    input: new Float32Array(FEATURE_COUNT * HIDDEN_UNITS).map(() => (random() - 0.5) * 0.15),
    output: new Float32Array(HIDDEN_UNITS).map((_, unit) => (unit % 2 === 0 ? 0.4 : -0.4)),
  };
  const steps = [new Float32Array(HIDDEN_UNITS), new Float32Array(HIDDEN_UNITS)] as const;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const examples = castingsOf(rooms, random).flatMap((casting) => [
      ...examplesOf(casting, model, random),
    ]);
    for (const [index, example] of shuffled(examples, random).entries()) {
      const rate = LEARNING_RATE * (1 - (epoch + index / examples.length) / EPOCHS);
      const shared = example.shared.filter(
        (feature) => random() >= (feature >= MEANING_START ? WORD_DROPOUT : DROPOUT),
      );
      learn(model, { ...example, shared }, rate, steps);
    }
  }
  return model;
}
