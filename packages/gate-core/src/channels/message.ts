import { isCommandText, readCommandText } from "../text/command-text.ts";
import { clip, type Identity, type Media, type Message, type Sender } from "../model/message.ts";
import { agentOf, channelOf, type InboundContext, whereaboutsOf } from "./context.ts";
import { isAgentsLine, mentionOf, repliesToAgent, repliesToRoot } from "./mention.ts";
import { looksLikeGroup, placeOf } from "./place.ts";
import { profileOf } from "./profiles.ts";
import type { Reading } from "./reading.ts";

const MAX_NAME_LENGTH = 80;
/** Enough to know a message again. */
const OPENING_LENGTH = 300;

type Cut = (text: string) => string;

function bodyOf(context: InboundContext, { text }: Reading = {}, cut: Cut = clip): string {
  return cut(text ?? context.rawText ?? context.BodyForCommands ?? "").trim();
}

export function textOf(context: InboundContext, reading: Reading, cut: Cut = clip): string {
  const body = bodyOf(context, reading, cut).replace(
    profileOf(channelOf(context)).mediaPlaceholder,
    "",
  );
  const spoken = cut(context.Transcript ?? "").trim();
  return body.includes(spoken) ? body : cut(`${body}\n${spoken}`.trim());
}

function asMedia(kind: string | undefined): Media {
  return kind === "sticker" || kind === "image" || kind === "audio" || kind === "video"
    ? kind
    : "file";
}

function mediaOf(context: InboundContext): Media | undefined {
  if (context.Sticker) return "sticker";
  const [first] = context.media ?? [];
  const kind =
    profileOf(channelOf(context)).mediaPlaceholder.exec(bodyOf(context))?.[1] ??
    first?.kind ??
    first?.contentType?.split("/")[0];
  return (kind ?? first) ? asMedia(kind) : undefined;
}

function quoteOf(context: InboundContext, reading: Reading): Message["quote"] {
  if (reading.replyTo === null || repliesToRoot(context)) return undefined;
  const body = (context.ReplyToQuoteText ?? context.ReplyToBody ?? "").trim();
  const placeholder = profileOf(channelOf(context)).mediaPlaceholder.exec(body);
  const [parent] = context.ReplyChain ?? [];
  const kind = placeholder?.[1] ?? parent?.mediaKind ?? parent?.mediaType?.split("/")[0];
  const text = placeholder ? "" : body.slice(0, OPENING_LENGTH);
  if (kind !== undefined) return { text, media: asMedia(kind) };
  return text ? { text } : undefined;
}

export function senderOf(context: InboundContext, reading: Reading): Sender {
  const id = context.SenderId ?? context.SenderName ?? "unknown";
  const name = reading.senderName ?? context.SenderName ?? context.SenderUsername ?? id;
  const isAnonymous = profileOf(channelOf(context)).anonymousSenders?.includes(id);
  return {
    id,
    name: clip(name, MAX_NAME_LENGTH),
    handle: context.SenderUsername,
    isBot: !isAnonymous && (reading.isBot ?? context.SenderIsBot ?? false),
  };
}

export interface HostFacts {
  readonly self: Identity;
  readonly now: number;
  /** The ids of the agent's latest messages here: some channels do not flag a reply to one. */
  readonly sentIds: readonly string[];
  readonly reading?: Reading;
  /** What was missing or odd in the context. */
  readonly gaps?: readonly string[];
  /** Somebody who has written on this channel, by their id or handle. */
  readonly senderBy?: (id: string) => Sender | undefined;
  /** What the host's config says, for channels that leave it out of the context. */
  requiresMention(): boolean;
}

function replyTarget(
  context: InboundContext,
  { reading, senderBy }: HostFacts,
): Message["replyTo"] {
  if (reading?.replyTo !== undefined) {
    return reading.replyTo ? { id: reading.replyTo.id, name: reading.replyTo.name } : undefined;
  }
  if (context.ReplyToSender === undefined || repliesToRoot(context)) return undefined;
  const known = senderBy?.(context.ReplyToSender);
  return {
    id: context.ReplyChain?.[0]?.senderId ?? known?.id,
    name: known?.name ?? context.ReplyToSender,
  };
}

function rootOf(context: InboundContext, { reading, self, sentIds }: HostFacts): Message["root"] {
  const isAgent =
    reading?.replyTo !== null && repliesToRoot(context) && isAgentsLine(context, self, sentIds);
  const text = reading?.root?.text ?? context.ThreadStarterBody;
  if (text === undefined && !isAgent) return undefined;
  return { isAgent, ...reading?.root, text: clip(text ?? "") };
}

/** Telegram joins forwards that come together, and then marks them only in the text for the agent. */
function isForwarded({ ForwardedFrom, BodyForAgent }: InboundContext): boolean {
  return ForwardedFrom !== undefined || BodyForAgent?.startsWith("[Forwarded from ") === true;
}

/** The one translation from the host's event to our own type. */
export function toMessage(context: InboundContext, facts: HostFacts): Message {
  const { self, reading = {} } = facts;
  const where = whereaboutsOf(context);
  const place = placeOf(where);
  const words = textOf(context, reading);
  const mention = mentionOf(context, reading, self, facts.sentIds);
  // An unexplained mention may itself be a reply to the agent.
  const isCalled = mention === "reply" || mention === "tag";
  const quote = quoteOf(context, reading);
  const files = context.media?.flatMap(({ path }) => path ?? []) ?? [];
  return {
    id: context.MessageSid,
    at: context.Timestamp ?? facts.now,
    // Slack and Teams give a top-level post the id of the thread that an answer would begin.
    place: place.thread === context.MessageSid ? { ...place, thread: undefined } : place,
    agent: agentOf(context),
    sessionKey: context.SessionKey,
    isDirect: context.ChatType ? context.ChatType === "direct" : !looksLikeGroup(where),
    sender: senderOf(context, reading),
    text: words,
    isCommand:
      context.CommandSource === "native" ||
      readCommandText(words, self.names) !== undefined ||
      isCommandText(clip(context.BodyForCommands ?? "")),
    mention,
    tagged: reading.tags?.flatMap(({ id }) => id ?? []) ?? context.MentionedUserIds,
    replyTo: isCalled ? undefined : replyTarget(context, facts),
    ...(context.ReplyToId !== undefined && { replyToId: context.ReplyToId }),
    ...(repliesToAgent(context, reading, self, facts.sentIds) && {
      agentsLine: context.ReplyToBody?.slice(0, OPENING_LENGTH) ?? "",
    }),
    root: rootOf(context, facts),
    isIncomplete: !!facts.gaps?.length,
    media: mediaOf(context),
    ...(files.length > 0 && { files }),
    ...(quote && { quote }),
    roomName: context.GroupSubject ?? context.GroupChannel,
    space: context.GroupSpace,
    ...(isForwarded(context) && { isForwarded: true }),
    mentionRequired: context.GroupRequireMention ?? (mention !== "none" && facts.requiresMention()),
  };
}

/** Whether the host will put a skipped line before the agent itself, in this turn. */
export function isShownByHost(
  { InboundHistory = [], ThreadHistoryBody = "" }: InboundContext,
  line: Pick<Message, "id" | "text">,
): boolean {
  if (line.id !== undefined && ThreadHistoryBody.includes(line.id)) return true;
  return InboundHistory.some(({ messageId, body }) =>
    messageId === undefined ? body === line.text : messageId === line.id,
  );
}
