import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Usage } from "../decision/decision.ts";
import { clip } from "../room/message.ts";
import { runtimeOf } from "./api.ts";
import type { LiveGate } from "./live-gate.ts";
import { placeOf } from "./place.ts";
import type { Seat } from "./seats.ts";

/** How long after a message the agent's words still count as the answer to its sender. */
const ANSWERING_MS = 35 * 60_000;
const COMMAND_ANSWER_MS = 30_000;
const MAX_OPEN_RUNS = 500;
const MAX_SENT_IDS = 30;

const runEnded = z.object({
  phase: z.literal("end"),
  terminalReply: z.object({ disposition: z.string(), text: z.string().optional() }).optional(),
});

const tokens = z.number().default(0);
const modelReply = z.object({
  role: z.literal("assistant"),
  usage: z.object({
    input: tokens,
    output: tokens,
    cacheRead: tokens,
    cacheWrite: tokens,
    cost: z.object({ total: z.number() }).optional(),
  }),
});

function recordReply(live: LiveGate, seat: Seat, fullText: string): void {
  const { agent, place, answering, isDirect } = seat;
  if (isDirect) return;
  const at = Date.now();
  const text = clip(fullText);
  const self = live.agents.get(agent);
  const to = answering && at - answering.at < ANSWERING_MS ? [answering.sender.id] : [];
  live.runtime.rooms.replied(agent, place, { at, text, to }, self);

  const sender = { id: agent, name: self.names[0] ?? agent, isBot: true };
  const plain = { isDirect: false, isCommand: false, mentionRequired: false } as const;
  for (const coworker of live.agents.all()) {
    if (coworker.id === agent) continue;
    const heard = { ...plain, at, place, sender, text, tagged: to, agent: coworker.id };
    live.runtime.rooms.overhear({ ...heard, mention: "none" }, coworker);
  }
}

export interface Sent {
  readonly channel: string;
  readonly to: string;
  readonly accountId?: string;
  readonly sessionKey?: string;
  readonly messageId?: string;
  readonly content: string;
  readonly success: boolean;
}

/** The `message_sent` hook. */
export function noteSent(live: LiveGate, sent: Sent): void {
  const place = placeOf({ ...sent, address: sent.to });
  const inSession = live.seats.inSession(sent.sessionKey);
  // A session's agent can also write into another chat.
  const isThere = [inSession?.place.chat, inSession?.place.thread].includes(place.chat);
  const inGroup = placeOf({ channel: sent.channel, address: sent.to });
  const seat =
    (isThere ? inSession : undefined) ??
    live.seats.at(place, sent.accountId) ??
    live.seats.at(inGroup, sent.accountId);
  if (!seat) return;
  if (sent.messageId && !seat.sentIds?.includes(sent.messageId)) {
    seat.sentIds = [...(seat.sentIds ?? []), sent.messageId].slice(-MAX_SENT_IDS);
  }
  if (seat.command && Date.now() - seat.command.at < COMMAND_ANSWER_MS) return;
  if (sent.success) recordReply(live, seat, sent.content);
  else live.runtime.rooms.retract(seat.agent, seat.place, sent.content);
}

/**
 * Follows the agent's runs, for their cost and for the replies of channels that never fire
 * `message_sent`, such as IRC. The `reply_payload_sending` hook has both too, but merely
 * registering it turns the host's streaming previews off. Returns the way to stop.
 */
export function watchRuns(live: LiveGate): () => void {
  const events = runtimeOf(live.api).events;
  const spent = new LRUCache<string, Usage>({ max: MAX_OPEN_RUNS });

  const stopUsage = events?.onSessionTranscriptUpdate(({ sessionKey, message }) => {
    const usage = modelReply.safeParse(message).data?.usage;
    if (!sessionKey || !usage) return;
    const sum = spent.get(sessionKey);
    spent.set(sessionKey, {
      inputTokens: (sum?.inputTokens ?? 0) + usage.input + usage.cacheRead + usage.cacheWrite,
      outputTokens: (sum?.outputTokens ?? 0) + usage.output,
      // The host reports zero for a model whose price it does not know.
      costUsd: (sum?.costUsd ?? 0) + (usage.cost?.total ?? 0) || undefined,
    });
  });

  const stopRuns = events?.onAgentEvent(({ stream, sessionKey, data }) => {
    const ended = stream === "lifecycle" ? runEnded.safeParse(data).data : undefined;
    if (!ended || !sessionKey) return;
    const usage = spent.get(sessionKey);
    spent.delete(sessionKey);
    const seat = live.seats.inSession(sessionKey);
    if (!seat) return;
    if (usage?.inputTokens) live.runtime.services.ledger.mainTurn(seat.place, Date.now(), usage);
    const { disposition, text } = ended.terminalReply ?? {};
    if (disposition === "visible" && text) recordReply(live, seat, text);
  });

  return () => {
    stopUsage?.();
    stopRuns?.();
  };
}
