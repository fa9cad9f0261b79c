import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { agentOf, channelOf, type InboundContext, inboundContext } from "../channels/context.ts";
import { oddFieldsOf } from "../channels/odd-fields.ts";
import { senderOf } from "../channels/message.ts";
import { profileOf } from "../channels/profiles.ts";
import type { Reading } from "../channels/reading.ts";
import type { Sender } from "../model/message.ts";
import { Deadline } from "../pipeline/deadline.ts";
import { sharedCache, sharedValue } from "../store/registry.ts";
import { channelAccount } from "./channel-account.ts";
import type { HostParts } from "./parts.ts";
import { withCurrentFields } from "./unstable/older-context.ts";

const READ_MS = 7000;

/** The host's context of one message, with what its channel's profile adds. */
export interface ReadContext {
  readonly context: InboundContext;
  readonly reading: Reading;
  /** What was missing or odd. */
  readonly gaps: readonly string[];
  /** Somebody who has written on this channel, by their id or handle. */
  readonly senderBy: (id: string) => Sender | undefined;
}

const sharedReads = sharedValue(
  { name: "reads", version: 1, bound: "the contexts that the host still holds" },
  () => new WeakMap<object, Promise<ReadContext>>(),
);
const sharedSenders = sharedCache<Sender>({ name: "senders", version: 1, bound: { max: 10_000 } });
/**
 * The sender id of each recent message, since most channels name a reply's author without one.
 * Past 8,192 entries its hash table would take twice the room.
 */
const sharedAuthors = sharedCache<string>({ name: "authors", version: 1, bound: { max: 8000 } });
const sharedWarnings = sharedCache<true>({
  name: "gap-warnings",
  version: 1,
  bound: { max: 200, ttl: 3_600_000 },
});

async function read(
  parts: HostParts,
  raw: object,
  cfg: OpenClawConfig,
  kept?: Reading,
): Promise<ReadContext> {
  const given = withCurrentFields(raw);
  const context = inboundContext.parse(given);
  const channel = channelOf(context);
  const authors = sharedAuthors(parts.registry);
  const { AccountId, From, MessageSid, ReplyToId } = context;
  const keyOf = (id: string): string => `${channel} ${AccountId} ${From} ${id}`;
  const author = ReplyToId && ReplyToId !== MessageSid && authors.get(keyOf(ReplyToId));
  if (author) context.ReplyChain ??= [{ senderId: author }];
  const senders = sharedSenders(parts.registry);
  const senderBy = (id: string): Sender | undefined => senders.get(`${channel} ${id}`);
  const warnOnce = (line: string): void => {
    if (!sharedWarnings(parts.registry).has(line)) parts.log.warn(line);
    sharedWarnings(parts.registry).set(line, true, { noUpdateTTL: true });
  };

  let reading: Reading = {};
  try {
    const source = Object.assign(channelAccount(parts, cfg, channel, context.AccountId), {
      raw,
      agentNames: parts.agents.get(agentOf(context)).names,
      nameOf: (id: string) => senderBy(id)?.name,
    });
    const found = kept ?? profileOf(channel).read?.(context, source) ?? {};
    reading = found instanceof Promise ? await new Deadline(READ_MS, "running").race(found) : found;
  } catch (error) {
    // An error's message may quote the chat.
    const kind = error instanceof Error ? error.name : "error";
    warnOnce(`could not ask ${channel} about a message (${kind})`);
    if (context.WasMentioned) reading = { missing: "whom it tags" };
  }

  const sender = senderOf(context, reading);
  for (const key of [sender.id, sender.handle]) if (key) senders.set(`${channel} ${key}`, sender);
  if (MessageSid && !reading.isEcho) authors.set(keyOf(MessageSid), sender.id);
  const gaps = [...oddFieldsOf(given, context), ...(reading.missing ? [reading.missing] : [])];
  if (gaps.length > 0) {
    warnOnce(`passes messages from ${channel} that come without a usable ${gaps.join(", ")}`);
  }
  return { context, reading, gaps, senderBy };
}

/** Reads a context once, however many gates are given it. `kept` is what a held message's profile found. */
export function readContext(
  parts: HostParts,
  raw: object,
  cfg: OpenClawConfig,
  kept?: Reading,
): Promise<ReadContext> {
  const reads = sharedReads(parts.registry);
  const known = reads.get(raw) ?? read(parts, raw, cfg, kept);
  reads.set(raw, known);
  return known;
}
