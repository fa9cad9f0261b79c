import { isCommandText } from "../text/command-text.ts";
import { clip, type Identity, type Media, type Message } from "../model/message.ts";
import { agentOf, channelOf, type InboundContext, whereaboutsOf } from "./context.ts";
import { mentionOf } from "./mention.ts";
import { looksLikeGroup, placeOf } from "./place.ts";
import { profileOf } from "./profiles.ts";

const MAX_NAME_LENGTH = 80;

type Cut = (text: string) => string;

function bodyOf(context: InboundContext, cut: Cut = clip): string {
  return cut(context.RawBody ?? context.BodyForCommands ?? "").trim();
}

export function textOf(context: InboundContext, cut: Cut = clip): string {
  const body = bodyOf(context, cut).replace(profileOf(channelOf(context)).mediaPlaceholder, "");
  const spoken = cut(context.Transcript ?? "").trim();
  return body.includes(spoken) ? body : cut(`${body}\n${spoken}`.trim());
}

function mediaOf(context: InboundContext): Media | undefined {
  if (context.Sticker) return "sticker";
  const [first] = context.media ?? [];
  const kind =
    profileOf(channelOf(context)).mediaPlaceholder.exec(bodyOf(context))?.[1] ??
    first?.kind ??
    (first?.contentType ?? context.MediaType)?.split("/")[0];
  if (kind === "sticker" || kind === "image" || kind === "audio" || kind === "video") return kind;
  return (kind ?? first) ? "file" : undefined;
}

export interface HostFacts {
  readonly self: Identity;
  readonly now: number;
  /** The ids of the agent's latest messages here: some channels do not flag a reply to one. */
  readonly sentIds: readonly string[];
  /** What the host's config says, for channels that leave it out of the context. */
  requiresMention(): boolean;
}

/** The one translation from the host's event to our own type. */
export function toMessage(context: InboundContext, facts: HostFacts): Message {
  const where = whereaboutsOf(context);
  const place = placeOf(where);
  const words = textOf(context);
  const mention = mentionOf(context, facts.self, facts.sentIds);
  const senderId = context.SenderId ?? context.SenderName ?? "unknown";
  // An unexplained mention may itself be a reply to the agent.
  const isCalled = mention === "reply" || mention === "tag";
  const repliesToOther = !isCalled && context.ReplyToSender !== undefined;
  return {
    id: context.MessageSid,
    at: context.Timestamp ?? facts.now,
    // Slack and Teams give a top-level post the id of the thread that an answer would begin.
    place: place.thread === context.MessageSid ? { ...place, thread: undefined } : place,
    agent: agentOf(context),
    sessionKey: context.SessionKey,
    isDirect: context.ChatType ? context.ChatType === "direct" : !looksLikeGroup(where),
    sender: {
      id: senderId,
      name: clip(context.SenderName ?? context.SenderUsername ?? senderId, MAX_NAME_LENGTH),
      handle: context.SenderUsername,
      isBot: context.SenderIsBot ?? false,
    },
    text: words,
    isCommand:
      context.CommandSource === "native" ||
      isCommandText(words) ||
      isCommandText(clip(context.BodyForCommands ?? "")),
    mention,
    tagged: context.MentionedUserIds,
    replyTo: repliesToOther
      ? { id: context.ReplyChain?.[0]?.senderId, name: context.ReplyToSender }
      : undefined,
    media: mediaOf(context),
    mentionRequired: context.GroupRequireMention ?? (mention !== "none" && facts.requiresMention()),
  };
}

/** Whether the host will put a skipped line before the agent itself, in this turn. */
export function isShownByHost(
  context: InboundContext,
  line: Pick<Message, "id" | "text">,
): boolean {
  return (context.InboundHistory ?? []).some(({ messageId, body }) =>
    messageId === undefined ? body === line.text : messageId === line.id,
  );
}
