import * as z from "zod";
import { isCommandText } from "../room/command-text.ts";
import { clip, type Identity, type Media, type Mention, type Message } from "../room/message.ts";
import type { UnseenLine } from "../room/unseen.ts";
import { looksLikeGroup, placeOf, type Whereabouts } from "./place.ts";

const MAX_NAME_LENGTH = 80;

/** Channels fill the context unevenly, and one odd field must not cost the whole message. */
function field<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const text = field(z.string());
const flag = field(z.boolean());
const id = field(z.union([z.string().min(1), z.number().transform(String)]));

/** The part of the host's message context that the gates read. */
export const inboundContext = z.object({
  AgentId: text,
  AccountId: text,
  SessionKey: text,
  OriginatingChannel: text,
  Provider: text,
  From: text,
  To: text,
  OriginatingTo: text,
  ChatType: text,
  MessageSid: id,
  MessageThreadId: id,
  ThreadParentId: id,
  Timestamp: field(z.number()),
  InternalTurnSource: text,
  SenderId: id,
  SenderName: text,
  SenderUsername: text,
  SenderIsBot: flag,
  BotUsername: text,
  RawBody: text,
  BodyForCommands: text,
  Transcript: text,
  CommandSource: text,
  CommandAuthorized: flag,
  WasMentioned: flag,
  ExplicitlyMentionedBot: flag,
  MentionSource: text,
  ImplicitMentionKinds: field(z.array(z.string())),
  MentionedUserIds: field(z.array(z.string())),
  GroupRequireMention: flag,
  ReplyToId: id,
  ReplyToSender: text,
  ReplyChain: field(z.array(z.object({ senderId: id }))),
  Sticker: field(z.object({})),
  MediaType: text,
  media: field(z.array(z.object({ kind: text, contentType: text }))),
  InboundHistory: field(z.array(z.object({ messageId: id, body: text }))),
});

export type InboundContext = z.output<typeof inboundContext>;

export function agentOf(context: { AgentId?: string; SessionKey?: string }): string {
  return context.AgentId ?? /^agent:([^:]+):/u.exec(context.SessionKey ?? "")?.[1] ?? "main";
}

export function whereaboutsOf(context: InboundContext): Whereabouts {
  return {
    channel: context.OriginatingChannel ?? context.Provider ?? "unknown",
    address: context.From ?? context.OriginatingTo ?? context.SessionKey ?? "unknown",
    sessionKey: context.SessionKey,
    accountId: context.AccountId,
    threadId: context.MessageThreadId,
    threadParentId: context.ThreadParentId,
  };
}

/** Older hosts and some channels put a token such as `<media:image>` where there are no words. */
const MEDIA_PLACEHOLDER = /^<media:(\w+)>(?: \(\d+ \w+\))?$/u;

function bodyOf(context: InboundContext): string {
  return clip(context.RawBody ?? context.BodyForCommands ?? "").trim();
}

export function textOf(context: InboundContext): string {
  const body = bodyOf(context).replace(MEDIA_PLACEHOLDER, "");
  const spoken = clip(context.Transcript ?? "").trim();
  return body.includes(spoken) ? body : clip(`${body}\n${spoken}`.trim());
}

function mediaOf(context: InboundContext): Media | undefined {
  if (context.Sticker) return "sticker";
  const [first] = context.media ?? [];
  const kind =
    MEDIA_PLACEHOLDER.exec(bodyOf(context))?.[1] ??
    first?.kind ??
    (first?.contentType ?? context.MediaType)?.split("/")[0];
  if (kind === "sticker" || kind === "image" || kind === "audio" || kind === "video") return kind;
  return (kind ?? first) ? "file" : undefined;
}

function mentionOf(context: InboundContext, self: Identity): Mention {
  const { MentionSource: source, ImplicitMentionKinds: implicit = [] } = context;
  if (context.ExplicitlyMentionedBot || source === "explicit_bot" || source === "subteam") {
    return "tag";
  }
  if (implicit.includes("reply_to_bot") || implicit.includes("quoted_bot")) return "reply";
  if (!context.WasMentioned) return "none";
  if (source === "mention_pattern") return "name";
  if (source === "implicit_thread" || implicit.length > 0) return "implicit";
  // The channel does not say why. If no name in the text explains it, it was a tag or a reply.
  const body = (context.RawBody ?? context.BodyForCommands ?? "").toLowerCase();
  return self.names.some((name) => body.includes(name.toLowerCase())) ? "name" : "tag";
}

export interface HostFacts {
  readonly self: Identity;
  readonly now: number;
  /** What the host's config says, for channels that leave it out of the context. */
  requiresMention(): boolean;
}

/** The one translation from the host's event to our own type. */
export function toMessage(context: InboundContext, facts: HostFacts): Message {
  const where = whereaboutsOf(context);
  const words = textOf(context);
  const mention = mentionOf(context, facts.self);
  const senderId = context.SenderId ?? context.SenderName ?? "unknown";
  const repliesToOther = mention !== "reply" && context.ReplyToSender !== undefined;
  return {
    id: context.MessageSid,
    at: context.Timestamp ?? facts.now,
    place: placeOf(where),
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
      context.CommandSource !== undefined ||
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
export function isShownByHost(context: InboundContext, line: UnseenLine): boolean {
  return (context.InboundHistory ?? []).some(({ messageId, body }) =>
    messageId === undefined ? body === line.text : messageId === line.id,
  );
}
