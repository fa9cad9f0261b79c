import type { Message } from "../model/message.ts";
import { agentRoomKey, type Place } from "../model/place.ts";
import { type Registry, sharedCache } from "../store/registry.ts";

/** How long after a message the agent's words still count as the answer to its sender. */
const ANSWERING_MS = 35 * 60_000;
const NOTICE_MS = 30_000;

/** What the next post under an agent's name in a room will be the answer to. */
export interface Exchange {
  isDirect?: boolean;
  /** The last message that reached the agent, and when it did. */
  asked?: Pick<Message, "sender" | "at">;
  /** Since then a post is a command's output or an error's notice, and not the agent speaking. */
  noticeAt?: number;
}

const sharedExchanges = sharedCache<Exchange>({
  name: "exchanges",
  version: 4,
  bound: { max: 4000 },
});

export function exchangeAt(registry: Registry, agent: string, place: Place): Exchange {
  const [exchanges, key] = [sharedExchanges(registry), agentRoomKey({ agent, place })];
  let exchange = exchanges.get(key);
  if (!exchange) exchanges.set(key, (exchange = {}));
  return exchange;
}

export function noteAsked(exchange: Exchange, { sender }: Message, at: number): void {
  if (at < (exchange.asked?.at ?? 0)) return;
  exchange.asked = { sender, at };
  if (at >= (exchange.noticeAt ?? 0)) exchange.noticeAt = undefined;
}

export function addresseesOf({ asked }: Exchange, at: number): string[] {
  return asked && at - asked.at < ANSWERING_MS ? [asked.sender.id] : [];
}

export function expectsNotice({ noticeAt = -Infinity }: Exchange, at: number): boolean {
  return at - noticeAt < NOTICE_MS;
}
