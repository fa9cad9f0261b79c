import type { Situation } from "../model/history.ts";
import type { Message } from "../model/message.ts";
import { agentRoomKey, type Place } from "../model/place.ts";
import type { Relation } from "../pipeline/step.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { isBareCall } from "../text/phrases.ts";

/** How long after a message the agent's words still count as the answer to its sender. */
const ANSWERING_MS = 35 * 60_000;
const NOTICE_MS = 30_000;
/** Pieces of one thought come this close together. After a bare call, people type for longer. */
const PIECE_GAP_MS = 5000;
const AFTER_CALL_MS = 20_000;

/** What the next post under an agent's name in a room will be the answer to. */
export interface Exchange {
  isDirect?: boolean;
  /** The last message that reached the agent, and when it did. */
  asked?: Pick<Message, "sender" | "at" | "id"> & { readonly isCall: boolean };
  /** Since then a post is a command's output or an error's notice, and not the agent speaking. */
  noticeAt?: number;
}

const sharedExchanges = sharedCache<Exchange>({
  name: "exchanges",
  version: 2,
  bound: { max: 4000 },
});

export function exchangeAt(registry: Registry, agent: string, place: Place): Exchange {
  const [exchanges, key] = [sharedExchanges(registry), agentRoomKey({ agent, place })];
  let exchange = exchanges.get(key);
  if (!exchange) exchanges.set(key, (exchange = {}));
  return exchange;
}

export function noteAsked(
  exchange: Exchange,
  { sender, id }: Message,
  at: number,
  isCall = false,
): void {
  if (at < (exchange.asked?.at ?? 0)) return;
  exchange.asked = { sender, id, at, isCall };
  if (at >= (exchange.noticeAt ?? 0)) exchange.noticeAt = undefined;
}

export function addresseesOf({ asked }: Exchange, at: number): string[] {
  return asked && at - asked.at < ANSWERING_MS ? [asked.sender.id] : [];
}

export function expectsNotice({ noticeAt = -Infinity }: Exchange, at: number): boolean {
  return at - noticeAt < NOTICE_MS;
}

/** Whether the message comes right behind its sender's call of the agent. */
export function pieceRelation(
  { asked }: Exchange,
  { message, history, self }: Situation,
): Relation | undefined {
  if (!asked?.isCall || asked.sender.id !== message.sender.id || message.sender.isBot)
    return undefined;
  const previous = history.findLast((line) => !line.self);
  if (!previous || previous.senderId !== asked.sender.id || previous.id !== asked.id)
    return undefined;
  const gapMs = message.at - previous.at;
  if (gapMs <= AFTER_CALL_MS && isBareCall(previous.text, self.names)) return "continues";
  if (gapMs > PIECE_GAP_MS) return undefined;
  return history.at(-1) === previous ? "continues" : "follows";
}
