import { clip, type Identity, type Message } from "./message.ts";
import { shippedModel, type RoomModel } from "./scorer/model.ts";
import { nicksOf } from "./scorer/naming.ts";
import { readingOf, readMessage } from "./scorer/reading.ts";
import { sceneOf } from "./scorer/scene.ts";
import { guessOf, sendersNicks, signsOf, type Signs } from "./scorer/signs.ts";

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 400;
const NOBODY: readonly string[] = [];

/** A remembered message. Plain data, because copies of core in other plugins read it too. */
export interface Line {
  readonly id?: string;
  readonly at: number;
  readonly senderId: string;
  readonly name: string;
  readonly text: string;
  /** The agent's own reply. */
  readonly self: boolean;
  readonly isBot: boolean;
  /** Sender ids of those whom it was addressed to, as far as that is known. The agent is its own id. */
  readonly to: readonly string[];
  readonly signs?: Signs;
}

/** One conversation as one agent saw it, oldest first. Never changed: appending makes a new one. */
export type History = readonly Line[];

function append(history: History, line: Line): History {
  const lines = history.slice(1 - MAX_LINES);
  lines.push(line);
  return lines;
}

function lineOf(message: Message, to: readonly string[], signs?: Signs): Line {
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
    signs,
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
  const nicks = sendersNicks(scene, message.sender);
  const signs = signsOf(scene.utterance, nicks, guessOf(reading, self.id));
  return append(history, lineOf(message, scene.to, signs));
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
  reply: OwnReply,
  self: Identity,
  model: RoomModel = shippedModel(),
): History {
  const { id, at, text } = reply;
  const name = self.names[0] ?? self.id;
  const sender = { id: self.id, name, isBot: true };
  const scene = sceneOf({ at, text, sender, mention: "none" }, history, self, model.vocabulary);
  // Where the agent's addressees are recorded, none means the room. Elsewhere they must be guessed.
  const isRecorded = reply.to.length > 0 || history.some((line) => line.self && line.to.length > 0);
  const { to } = reply;
  const guess = isRecorded
    ? { likelyTo: undefined, likelihood: 0, agentChance: 0, openness: to.length > 0 ? 0 : 99 }
    : guessOf(readingOf(scene, model), self.id);
  const signs = signsOf(scene.utterance, nicksOf(self.names), guess);
  return append(history, {
    id,
    at,
    senderId: self.id,
    name,
    text: clip(text, MAX_LINE_LENGTH),
    self: true,
    isBot: true,
    to,
    signs,
  });
}
