import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import * as z from "zod";
import { profileOf } from "../channels/profiles.ts";
import type { Reading } from "../channels/reading.ts";
import type { Resumed } from "../conversation/events.ts";
import type { ReplyAddress } from "../model/conversation.ts";
import type { Message } from "../model/message.ts";
import { currentConfig, type DispatchEvent } from "./api.ts";
import { deliver } from "./delivery.ts";
import { keepingScopeOpen, whenIdle } from "./idle-session.ts";
import type { HostParts } from "./parts.ts";
import { withCurrentFields } from "./unstable/older-context.ts";

type Context = DispatchEvent["ctx"];

/** The host drops a message whose id it has seen, so a resumed one gets this after its own. */
const ID_MARK = "#resumed-";

/** In the context of a resumed message. Only a plugin can put it there. */
interface Marked {
  GatesResumed?: Resumed & {
    readonly version: 1;
    readonly messageId?: string;
    /** The sender's further lines. */
    readonly further?: readonly string[];
    /** Kept, since some channels cannot be asked from outside their own delivery. */
    readonly reading?: Reading;
  };
}

const saved = z.object({
  ctx: z.custom<Context>((value) => z.looseObject({}).safeParse(value).success),
  reading: z.custom<Reading>((value) => z.looseObject({}).safeParse(value).success).optional(),
  /** It only asks for a turn, so no gate is to judge it. */
  isCall: z.boolean().optional(),
  address: z.object({
    channel: z.string(),
    to: z.string(),
    accountId: z.string().optional(),
    threadId: z.union([z.string(), z.number()]).optional(),
  }),
});

export function isResumedId(messageId: string | undefined): boolean {
  return messageId?.includes(ID_MARK) ?? false;
}

/** The context as it first came, what the gates that held it had decided, and the lines that joined it. */
export function unmarked(ctx: Context & Marked): {
  ctx: Context;
  resumed?: Resumed;
  further: readonly string[];
  reading?: Reading;
} {
  const { GatesResumed: resumed } = ctx;
  if (resumed?.version !== 1) return { ctx, further: [] };
  const { messageId, further = [], reading } = resumed;
  return { ctx: { ...ctx, MessageSid: messageId }, resumed, further, reading };
}

export function saveContext(ctx: Context, address: ReplyAddress, reading: Reading): string {
  return JSON.stringify({ ctx, address, reading });
}

/** The fields that say where a turn belongs. None holds text or a name. */
const ROUTE = [
  ...(["AgentId", "AccountId", "SessionKey", "Provider", "Surface", "ChatType"] as const),
  ...(["From", "To", "OriginatingChannel", "OriginatingTo", "Timestamp"] as const),
  ...(["MessageSid", "MessageSidFull", "MessageThreadId", "ThreadParentId"] as const),
];

/** A saved context with nothing of the chat in it, but the words and the sender of `call`. */
export function withoutText(context: string, { text, sender }: Message): string {
  const { ctx, address } = saved.parse(JSON.parse(context));
  const route = Object.fromEntries(ROUTE.map((key) => [key, ctx[key]]));
  const media = ctx.media?.map(({ path, contentType, kind }) => ({ path, contentType, kind }));
  const said = { Body: text, BodyForAgent: text, SenderId: sender.id, WasMentioned: false };
  return JSON.stringify({ ctx: { ...route, ...said, media }, address, isCall: true });
}

const rawTextOf = (ctx: Context): string => withCurrentFields(ctx).rawText ?? "";

/** The sender's further lines become part of the first, since they come with the same rights. */
function merged(contexts: readonly Context[]): Partial<Context> {
  if (contexts.length === 1) return {};
  const text = contexts.map((ctx) => ctx.BodyForAgent ?? rawTextOf(ctx)).join("\n");
  return { BodyForAgent: text, agentText: text, media: contexts.flatMap((ctx) => ctx.media ?? []) };
}

/** Runs the turn that a held message would have had, and posts its answer as a reply to it. */
export async function resume(
  parts: HostParts,
  contexts: readonly string[],
  resumed: Resumed,
): Promise<void> {
  const { api, registry } = parts;
  const all = contexts.map((text) => saved.parse(JSON.parse(text)));
  const [first, ...rest] = all;
  if (!first) return;
  const { dispatchReplyWithBufferedBlockDispatcher } =
    await import("openclaw/plugin-sdk/reply-dispatch-runtime");
  const { MessageSid: messageId, MessageSidFull: fullId = messageId } = first.ctx;
  const replyToId = profileOf(first.address.channel).repliesAreThreads ? undefined : fullId;
  const further = rest.map((each) => rawTextOf(each.ctx));
  const markedId = `${messageId}${ID_MARK}${Date.now().toString(36)}`;
  const ctx: Context & Marked = {
    ...first.ctx,
    ...merged(all.map((each) => each.ctx)),
    MessageSid: markedId,
    MessageSidFull: fullId,
    ...(resumed.isHandedOver && {
      // The agent may have had a turn on it already, and the host then drops one with the same full id.
      MessageSidFull: markedId,
      CommandAuthorized: false,
      CommandInterpretationSuppressed: true,
    }),
    GatesResumed: {
      ...{ ...resumed, version: 1, messageId, further, reading: first.reading },
      ...(first.isCall && { priority: Number.MIN_SAFE_INTEGER }),
    },
  };

  const address = { ...first.address, replyToId };
  async function post(payload: ReplyPayload): Promise<void> {
    await deliver(parts, "the answer to a held message", address, () => ({
      ...payload,
      replyToId,
    }));
  }
  // A timer inherits the request that started it, and the host refuses new work from one that has ended.
  const { runDetachedWebhookWork = (run) => run() } =
    await import("openclaw/plugin-sdk/webhook-request-guards");
  const dispatch = (): Promise<unknown> =>
    dispatchReplyWithBufferedBlockDispatcher({
      ctx,
      cfg: currentConfig(api),
      dispatcherOptions: { deliver: post },
    });
  const session = ctx.SessionKey ?? "";
  await whenIdle(session, () =>
    keepingScopeOpen(registry, session, runDetachedWebhookWork, dispatch),
  );
}
