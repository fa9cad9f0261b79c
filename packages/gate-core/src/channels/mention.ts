import type { Identity, Mention } from "../model/message.ts";
import { channelOf, type InboundContext } from "./context.ts";
import { profileOf } from "./profiles.ts";

function repliesToAgent(
  context: InboundContext,
  self: Identity,
  sentIds: readonly string[],
): boolean {
  const { ImplicitMentionKinds: kinds = [], ReplyToId: id, ReplyToSender: sender } = context;
  if (kinds.includes("reply_to_bot") || kinds.includes("quoted_bot")) {
    // Slack says so of every line in a thread that the agent began, even one that tags a colleague.
    return !context.MentionedUserIds?.length;
  }
  if (id !== undefined && id !== context.MessageThreadId && sentIds.includes(id)) return true;
  return sender !== undefined && self.names.includes(sender);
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
  self: Identity,
  sentIds: readonly string[],
): Mention {
  const source = context.MentionSource;
  if (context.ExplicitlyMentionedBot || source === "explicit_bot" || source === "subteam") {
    return "tag";
  }
  if (repliesToAgent(context, self, sentIds)) return "reply";
  if (!context.WasMentioned) return "none";
  if (source === "mention_pattern") return "name";
  if (source === "implicit_thread" || context.ImplicitMentionKinds?.length) return "implicit";
  return mayBeNameOnly(context, self) ? "name" : "tag";
}
