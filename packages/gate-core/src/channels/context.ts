import * as z from "zod";
import type { Whereabouts } from "./place.ts";
import { hasProfile } from "./profiles.ts";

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

const FIELDS = inboundContext.keyof().options;

/** The fields that have a value of the wrong kind, and those that no verdict can do without. */
export function oddFieldsOf(raw: object, context: InboundContext): string[] {
  const given = raw as Readonly<Record<string, unknown>>;
  const odd = FIELDS.filter((key) => context[key] === undefined && (given[key] ?? "") !== "");
  const body = context.RawBody ?? context.BodyForCommands;
  const needed = {
    From: context.From ?? context.OriginatingTo ?? context.SessionKey,
    SenderId: context.SenderId ?? context.SenderName,
    // Without a profile, nothing else says whether a tag is the agent's.
    WasMentioned:
      context.WasMentioned ??
      (hasProfile(channelOf(context)) || !body?.includes("@") ? false : undefined),
  };
  const missing = Object.entries(needed).filter(([, value]) => value === undefined);
  return [...new Set([...odd, ...missing.map(([key]) => key)])];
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
    rootId: context.RootMessageId,
    sessionKey: context.SessionKey,
    accountId: context.AccountId,
    threadId: context.MessageThreadId,
    threadParentId: context.ThreadParentId,
  };
}
