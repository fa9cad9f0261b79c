import { join } from "node:path";
import * as z from "zod";
import type { Decision } from "../model/decision.ts";
import { covers, type Erasure } from "../model/erasure.ts";
import type { Log } from "../model/log.ts";
import type { Message } from "../model/message.ts";
import { chatKey } from "../model/place.ts";
import type { Standby } from "../pipeline/step.ts";
import { readRecords, removeRecord, removeRecords } from "../store/record-folder.ts";
import { type Registry, sharedValue } from "../store/registry.ts";
import { writeVersionedFile } from "../store/versioned-file.ts";

const MAX_HELD = 10_000;
const MAX_IN_CHAT = 50;
const MAX_CONTEXT_CHARACTERS = 32_000_000;

const messageShape = z.object({
  at: z.number(),
  agent: z.string(),
  text: z.string(),
  place: z.object({ channel: z.string(), chat: z.string() }),
  sender: z.object({ id: z.string(), name: z.string() }),
});
const decisionShape = z.object({ verdict: z.string(), reason: z.string(), applied: z.boolean() });
const message = z.custom<Message>((value) => messageShape.safeParse(value).success);
const decision = z.custom<Decision>((value) => decisionShape.safeParse(value).success);

const storedHold = z.object({
  version: z.literal(1),
  gate: z.string(),
  /** What it waits for: the classifier, people's answers, its sender's next piece, or another agent. */
  kind: z.enum(["classifier", "people", "pieces", "standby"]),
  message,
  /** Its sender's further lines. */
  joined: z.array(message),
  /** For each of those messages, what the host needs to deliver it again. */
  contexts: z.array(z.string()),
  decision,
  earlier: z.record(z.string(), decision),
  heldAt: z.number(),
  dueAt: z.number(),
  /** What has ended the wait. `called`: it went to the agent with its sender's call. */
  ending: z.enum(["answered_by_person", "withdrawn", "called"]).optional(),
});

/** A message that was claimed from the host, and may yet be given to the agent. */
export interface Held extends z.output<typeof storedHold> {
  /** Its file, where it is to survive a restart. */
  path?: string;
  /** Lines since that may have answered it. */
  readonly unclear: { readonly name: string; readonly text: string }[];
  /** Told the final decision. */
  readonly listeners: ((decision: Decision) => void)[];
  readonly standby?: Standby;
  /** Its outcome has been dealt with elsewhere, so it is only to be removed. */
  isSuperseded?: boolean;
  /** By how much its wait for further pieces has been made longer. */
  prolongedMs?: number;
  /** How often it has been handed back to the host. */
  attempts: number;
}

const sharedHeld = sharedValue(
  { name: "held", version: 1, bound: `${MAX_HELD} messages, ${MAX_IN_CHAT} in a chat` },
  () => ({ all: new Set<Held>(), byChat: new Map<string, Held[]>(), characters: 0 }),
);

const keyOf = ({ agent, place }: Message): string => `${agent} ${chatKey(place)}`;
const sizeOf = ({ contexts }: Held): number =>
  contexts.reduce((sum, { length }) => sum + length, 0);

export const heldFolder = (stateDir: string): string => join(stateDir, "held");

export function readStoredHolds(stateDir: string, log: Log): z.output<typeof storedHold>[] {
  return readRecords(heldFolder(stateDir), storedHold, log);
}

/** Throws where the disk does. */
export function saveHold(held: Held): void {
  if (held.path) writeVersionedFile(held.path, storedHold.parse(held));
}

/** All gates' held messages: the line that answers one may never get past an earlier gate. */
export class HeldMessages {
  readonly #shared;

  constructor(registry: Registry) {
    this.#shared = sharedHeld(registry);
  }

  all(): ReadonlySet<Held> {
    return this.#shared.all;
  }

  /** Those of the message's agent, in its chat and that chat's threads. */
  near(message: Message): readonly Held[] {
    return (this.#shared.all.size > 0 && this.#shared.byChat.get(keyOf(message))) || [];
  }

  /** False past a bound. Throws where it cannot be stored. */
  add(held: Held): boolean {
    const shared = this.#shared;
    const near = this.near(held.message);
    const isFull = shared.all.size >= MAX_HELD || shared.characters > MAX_CONTEXT_CHARACTERS;
    if (isFull || near.length >= MAX_IN_CHAT) return false;
    saveHold(held);
    shared.all.add(held);
    shared.byChat.set(keyOf(held.message), [...near, held]);
    shared.characters += sizeOf(held);
    return true;
  }

  join(held: Held, message: Message, context: string | undefined): void {
    const [joined, contexts] = [[...held.joined, message], held.contexts.concat(context ?? [])];
    saveHold({ ...held, joined, contexts });
    Object.assign(held, { joined, contexts });
    this.#shared.characters += context?.length ?? 0;
  }

  /** They are then never answered. */
  erase(erasure: Erasure, stateDir: string | undefined): void {
    const isCovered = ({ message }: Pick<Held, "message">): boolean =>
      covers(erasure, message.place, message.sender.id);
    for (const held of [...this.#shared.all].filter(isCovered)) this.remove(held);
    if (stateDir) removeRecords(heldFolder(stateDir), storedHold, isCovered);
  }

  remove(held: Held): void {
    const shared = this.#shared;
    const rest = this.near(held.message).filter((other) => other !== held);
    if (!shared.all.delete(held)) return;
    if (rest.length > 0) shared.byChat.set(keyOf(held.message), rest);
    else shared.byChat.delete(keyOf(held.message));
    shared.characters -= sizeOf(held);
    if (held.path) removeRecord(held.path);
  }
}
