import type { Identity, Mention } from "../model/message.ts";
import { tagsEveryone } from "../text/tags.ts";
import { channelOf, type InboundContext } from "./context.ts";
import { profileOf } from "./profiles.ts";
import type { Reading } from "./reading.ts";

/** Every line of a thread may be reported as a reply to the thread's first line. */
export function repliesToRoot({ ReplyToId, MessageThreadId }: InboundContext): boolean {
  return ReplyToId !== undefined && ReplyToId === MessageThreadId;
}

/** Whether the line that the host names as replied to is the agent's. */
export function isAgentsLine(
  context: InboundContext,
  self: Identity,
  sentIds: readonly string[],
): boolean {
  const { ImplicitMentionKinds: kinds = [], ReplyToId: id, ReplyToSender: sender } = context;
  if (kinds.includes("reply_to_bot") || kinds.includes("quoted_bot")) return true;
  if (id !== undefined && sentIds.includes(id)) return true;
  // A person may have the agent's name, so that counts only where no id is known.
  const author = context.ReplyChain?.[0]?.senderId;
  if (author !== undefined) return self.senderIds?.includes(author) ?? false;
  return sender !== undefined && [...self.names, ...(self.senderIds ?? [])].includes(sender);
}

export function repliesToAgent(
  context: InboundContext,
  { replyTo }: Reading,
  self: Identity,
  sentIds: readonly string[],
): boolean {
  const isReply = replyTo !== null && !repliesToRoot(context);
  return replyTo?.isAgent ?? (isReply && isAgentsLine(context, self, sentIds));
}

/** For a mention of no stated kind: can a name pattern or a notice to everyone explain it? */
function isExplained(context: InboundContext, self: Identity, isNoTag: boolean): boolean {
  const body = (context.rawText ?? context.BodyForCommands ?? "").toLowerCase();
  const hasName = self.names.some((name) => body.includes(name.toLowerCase()));
  if (isNoTag) return hasName || tagsEveryone(body);
  return hasName && profileOf(channelOf(context)).hasNamePatterns && !/(?:^|\s)@/u.test(body);
}

/** `WasMentioned` alone is no address: it is also true for the agent's name in a link or in passing. */
export function mentionOf(
  context: InboundContext,
  { tagsAgent, replyTo, isImplicit }: Reading,
  self: Identity,
  sentIds: readonly string[],
): Mention {
  const source = context.MentionSource;
  const isFlagged = context.ExplicitlyMentionedBot || source === "explicit_bot";
  if (tagsAgent ?? (isFlagged || source === "subteam")) return "tag";
  if (repliesToAgent(context, { replyTo }, self, sentIds)) return "reply";
  if (!context.WasMentioned) return "none";
  if (source === "mention_pattern") return "name";
  if (source === "implicit_thread" || context.ImplicitMentionKinds?.length) return "implicit";
  if (isExplained(context, self, tagsAgent === false)) return "name";
  return isImplicit ? "implicit" : "tag";
}
