import * as z from "zod";

const passageLine = z.object({
  /** Milliseconds since the epoch. */
  at: z.number(),
  senderId: z.string(),
  name: z.string(),
  text: z.string(),
  /** The agent wrote it. */
  self: z.boolean(),
  isBot: z.boolean(),
  /** Sender ids of those whom it tags, calls or replies to. The agent is its own id. */
  to: z.array(z.string()).readonly(),
  /** The sender id of the person whom it replies to. */
  repliesTo: z.string().optional(),
  hasMedia: z.boolean().optional(),
});

const named = z.object({ id: z.string(), names: z.array(z.string()).readonly() });

const passage = z.object({
  /** Oldest first. The last is the one to read. */
  lines: z.array(passageLine).min(1).readonly(),
  self: named,
  /** Others who may be called though they have not spoken. */
  others: z.array(named).readonly().optional(),
});

const chance = z.number().min(0).max(1);

/** Calibrated probabilities. The first three add up to 1. */
const reading = z.object({
  agent: chance,
  /** It asks the room at large. */
  room: chance,
  person: chance,
  /** It tells of a real emergency. */
  urgent: chance,
  /** It answers the latest question that somebody else put to the room. */
  answers: chance,
  /** Where it holds the agent's name or a form of it: that is a call, and no mere mention. */
  call: chance,
  /** It only thanks or acknowledges. */
  thanks: chance,
  /** It asks for work on code. */
  coding: chance,
});

export const request = z.union([
  z.object({ id: z.number(), read: passage }),
  z.object({ prepare: z.array(z.string()).readonly(), self: named }),
]);

export const response = z.union([
  z.object({ id: z.number(), reading }),
  z.object({ fault: z.string() }),
]);

export type PassageLine = z.output<typeof passageLine>;
export type Passage = z.output<typeof passage>;
/** The reader's probabilities for one line. */
export type Reading = Readonly<z.output<typeof reading>>;
export type Request = z.output<typeof request>;
export type Response = z.output<typeof response>;
