import { packed } from "../meaning/meaning.ts";
import { awaitsAnswer } from "../text/asking.ts";
import type { Guess, History, Line, LineAnalysis } from "../model/history.ts";
import { clip, type Identity, type Message } from "../model/message.ts";
import { OPTION } from "./features.ts";
import { shippedModel, type RoomModel } from "./model.ts";
import { nicksOf } from "./naming.ts";
import { type Reading, readingOf, readMessage } from "./reading.ts";
import { sceneOf } from "./scene.ts";
import { lengthOf, type Utterance } from "./utterance.ts";

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 400;
const NOBODY: readonly string[] = [];

function append(history: History, line: Line): History {
  const lines = history.slice(1 - MAX_LINES);
  lines.push(line);
  return lines;
}

function guessOf(reading: Reading, selfId: string): Guess {
  const { scene } = reading;
  if (scene.to.length > 0) {
    const agentChance = scene.to.includes(selfId) ? 99 : 0;
    return { likelyTo: scene.to[0], likelihood: 99, agentChance, openness: 0 };
  }
  const probabilities = reading.probabilities();
  const percent = (option: number): number => Math.round(99 * (probabilities[option] ?? 0));
  let likelyTo = selfId;
  const agentChance = scene.senderId === selfId ? 0 : percent(OPTION.agent);
  let likelihood = agentChance;
  for (const [index, { party }] of scene.candidates.entries()) {
    const chance = percent(OPTION.firstCandidate + index);
    if (chance <= likelihood) continue;
    likelyTo = party.id;
    likelihood = chance;
  }
  return { likelyTo, likelihood, agentChance, openness: percent(OPTION.room) };
}

function analysisOf(
  utterance: Utterance,
  nicks: readonly string[],
  guess: Guess,
  asks = utterance.isQuestion || utterance.isRequest,
): LineAnalysis {
  return {
    likelyTo: guess.likelyTo,
    likelihood: guess.likelihood,
    agentChance: guess.agentChance,
    openness: guess.openness,
    nicks,
    topic: utterance.topic,
    words: lengthOf(utterance),
    opener: utterance.numbers.find((number) => number >= 0) ?? -1,
    asks,
    callsRoom: utterance.callsRoom,
    meaning: packed(utterance.meaning.vector),
    isKnownLanguage: utterance.language === "known",
  };
}

function lineOf(
  message: Pick<Message, "id" | "at" | "sender" | "text">,
  to: readonly string[],
  analysis?: LineAnalysis,
): Line {
  return {
    id: message.id,
    at: message.at,
    senderId: message.sender.id,
    name: message.sender.name,
    text: clip(message.text, MAX_LINE_LENGTH),
    self: false,
    isBot: message.sender.isBot,
    // A copy has no spare capacity.
    to: to.length > 0 ? to.slice() : NOBODY,
    analysis,
    signs: analysis,
  };
}

/** `model` is for training, which reads conversations with weights that are not shipped yet. */
export function withMessage(
  history: History,
  message: Message,
  self: Identity,
  model: RoomModel = shippedModel(),
): History {
  const reading = readMessage({ message, history, self }, model);
  const { scene } = reading;
  const { name, handle } = message.sender;
  // A sender's lines share one list of nicks, to save memory.
  const earlier = scene.participants.sender?.last.line;
  const known = earlier?.name === name ? earlier.analysis?.nicks : undefined;
  const nicks = known ?? nicksOf(handle === undefined ? [name] : [name, handle]).slice();
  const analysis = analysisOf(scene.utterance, nicks, guessOf(reading, self.id));
  return append(history, lineOf(message, scene.to, analysis));
}

/** Without working out whom it was for, which only the room scorer needs. */
export function withUnreadMessage(history: History, message: Message): History {
  return append(history, lineOf(message, NOBODY));
}

export interface OwnReply {
  readonly id?: string;
  readonly at: number;
  readonly text: string;
  /** Sender ids of those whom the agent was answering. */
  readonly to: readonly string[];
}

export function withOwnReply(
  history: History,
  { id, at, text, to }: OwnReply,
  self: Identity,
  model: RoomModel = shippedModel(),
): History {
  const sender = { id: self.id, name: self.names[0] ?? self.id, isBot: true };
  const said = { id, at, text, sender, mention: "none" } as const;
  const scene = sceneOf(said, history, self, model);
  // Where the agent's addressees are recorded, none means the room. Elsewhere they must be guessed.
  const isRecorded = to.length > 0 || history.some((line) => line.self && line.to.length > 0);
  const guess = isRecorded
    ? { likelyTo: undefined, likelihood: 0, agentChance: 0, openness: to.length > 0 ? 0 : 99 }
    : guessOf(readingOf(scene, model), self.id);
  const analysis = analysisOf(
    scene.utterance,
    nicksOf(self.names),
    guess,
    awaitsAnswer(scene.utterance.text),
  );
  return append(history, { ...lineOf(said, to, analysis), self: true });
}
