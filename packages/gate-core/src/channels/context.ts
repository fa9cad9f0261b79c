import * as z from "zod";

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
  RootMessageId: id,
  ThreadStarterBody: text,
  ThreadHistoryBody: text,
  Timestamp: field(z.number()),
  SenderId: id,
  SenderName: text,
  SenderUsername: text,
  SenderIsBot: flag,
  BotUsername: text,
  rawText: text,
  BodyForCommands: text,
  BodyForAgent: text,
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
  ReplyToBody: text,
  ReplyToQuoteText: text,
  ForwardedFrom: text,
  GroupSubject: text,
  GroupChannel: text,
  GroupSpace: text,
  ReplyChain: field(z.array(z.object({ senderId: id, mediaKind: text, mediaType: text }))),
  Sticker: field(z.object({})),
  media: field(z.array(z.object({ kind: text, contentType: text, path: text, fileName: text }))),
  InboundHistory: field(z.array(z.object({ messageId: id, body: text }))),
});

export type InboundContext = z.output<typeof inboundContext>;

/** What a hook or a command says about where it happened. */
export interface Whereabouts {
  readonly channel: string;
  /** The chat, in any of the host's spellings. */
  readonly address: string;
  /** Where an answer goes. */
  readonly to?: string;
  readonly messageId?: string;
  readonly sessionKey?: string;
  readonly accountId?: string;
  readonly threadId?: string | number;
  readonly threadParentId?: string;
}

export function agentOf(context: { AgentId?: string; SessionKey?: string }): string {
  return context.AgentId ?? /^agent:([^:]+):/u.exec(context.SessionKey ?? "")?.[1] ?? "main";
}

export function channelOf(context: InboundContext): string {
  return context.OriginatingChannel ?? context.Provider ?? "unknown";
}

export function whereaboutsOf(context: InboundContext): Whereabouts {
  return {
    channel: channelOf(context),
    address: context.From ?? context.OriginatingTo ?? context.SessionKey ?? "unknown",
    to: context.OriginatingTo ?? context.To,
    messageId: context.MessageSid,
    sessionKey: context.SessionKey,
    accountId: context.AccountId,
    threadId: context.MessageThreadId,
    threadParentId: context.ThreadParentId,
  };
}
