import type { Identity, Mention } from "../model/message.ts";
import { channelOf, type InboundContext } from "./context.ts";
import { profileOf } from "./profiles.ts";
import type { Reading } from "./reading.ts";

/** Every line of a thread may be reported as a reply to the thread's first line. */
export function repliesToRoot({ ReplyToId, MessageThreadId }: InboundContext): boolean {
  return ReplyToId !== undefined && ReplyToId === MessageThreadId;
}

/** Whether the line that the host names as replied to is the agent's. */
export function isAgentsLine(
  { ImplicitMentionKinds: kinds = [], ReplyToId: id, ReplyToSender: sender }: InboundContext,
  self: Identity,
  sentIds: readonly string[],
): boolean {
  if (kinds.includes("reply_to_bot") || kinds.includes("quoted_bot")) return true;
  if (id !== undefined && sentIds.includes(id)) return true;
  return sender !== undefined && [...self.names, ...(self.senderIds ?? [])].includes(sender);
}

/** For a channel that reports a mention without its kind: can a name pattern alone explain it? */
function mayBeNameOnly(context: InboundContext, self: Identity): boolean {
  if (!profileOf(channelOf(context)).hasNamePatterns) return false;
  const body = (context.RawBody ?? context.BodyForCommands ?? "").toLowerCase();
  return !/(?:^|\s)@/u.test(body) && self.names.some((name) => body.includes(name.toLowerCase()));
}

/** `WasMentioned` alone is no address: it is also true for the agent's name in a link or in passing. */
export function mentionOf(
  context: InboundContext,
  { tagsAgent, replyTo }: Reading,
  self: Identity,
  sentIds: readonly string[],
): Mention {
  const source = context.MentionSource;
  const isFlagged = context.ExplicitlyMentionedBot || source === "explicit_bot";
  if (tagsAgent ?? (isFlagged || source === "subteam")) return "tag";
  const isReply = replyTo !== null && !repliesToRoot(context);
  if (replyTo?.isAgent ?? (isReply && isAgentsLine(context, self, sentIds))) return "reply";
  if (!context.WasMentioned) return "none";
  if (source === "mention_pattern") return "name";
  if (source === "implicit_thread" || context.ImplicitMentionKinds?.length) return "implicit";
  return tagsAgent === false || mayBeNameOnly(context, self) ? "name" : "tag";
}
