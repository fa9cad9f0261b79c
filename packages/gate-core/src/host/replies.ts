import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Usage } from "../model/decision.ts";
import { runtimeOf } from "./api.ts";
import type { LiveGate } from "./live-gate.ts";
import { agentOf } from "../channels/context.ts";
import type { Place } from "../model/place.ts";
import { looksLikeGroup, placeOf } from "../channels/place.ts";
import { bind, type Binding, bindingAt, bindingOf } from "./bindings.ts";

const MAX_OPEN_RUNS = 500;
const MAX_SENT_IDS = 30;

const runEnded = z.object({
  phase: z.enum(["end", "error"]),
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

export interface Sent {
  readonly channel: string;
  readonly to: string;
  readonly accountId?: string;
  readonly sessionKey?: string;
  readonly messageId?: string;
  readonly content: string;
  readonly success: boolean;
}

/** An agent may be the first to write in its group, as with a reminder after a restart. */
function firstBinding({ registry }: LiveGate, sent: Sent, place: Place): Binding | undefined {
  const { sessionKey = "" } = sent;
  const isOwnGroup = looksLikeGroup({ ...sent, address: "" }) && sessionKey.includes(place.chat);
  return isOwnGroup ? bind(registry, agentOf({ SessionKey: sessionKey }), place, sent) : undefined;
}

/** The `message_sent` hook. */
export function noteSent(live: LiveGate, sent: Sent): void {
  const place = placeOf({ ...sent, address: sent.to });
  const inSession = bindingOf(live.registry, sent.sessionKey);
  // A session's agent can also write into another chat.
  const isThere = [inSession?.place.chat, inSession?.place.thread].includes(place.chat);
  const inGroup = placeOf({ channel: sent.channel, address: sent.to });
  const binding =
    (isThere ? inSession : undefined) ??
    bindingAt(live.registry, place, sent.accountId) ??
    bindingAt(live.registry, inGroup, sent.accountId) ??
    firstBinding(live, sent, place);
  if (!binding) return;
  if (sent.messageId && !binding.sentIds?.includes(sent.messageId)) {
    binding.sentIds = [...(binding.sentIds ?? []), sent.messageId].slice(-MAX_SENT_IDS);
  }
  const { engine, logic } = live.runtime;
  if (sent.success) logic.posted?.(binding.place, sent.content, sent.messageId);
  const [{ agent }, text] = [binding, sent.content];
  const reply = { self: live.agents.get(agent), place: binding.place, text, id: sent.messageId };
  if (sent.success) engine.reply(reply);
  else engine.lines.retract(binding, text);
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
    const binding = bindingOf(live.registry, sessionKey);
    if (!binding) return;
    if (usage?.inputTokens) live.runtime.services.ledger.mainTurn(binding.place, Date.now(), usage);
    const { disposition, text } = ended.terminalReply ?? {};
    if (ended.phase === "error") live.runtime.engine.expectNotice(binding.agent, binding.place);
    if (ended.phase === "error" || disposition !== "visible" || !text) return;
    const self = live.agents.get(binding.agent);
    live.runtime.engine.reply({ self, place: binding.place, text, isFromModel: true });
  });

  return () => {
    stopUsage?.();
    stopRuns?.();
  };
}
