import * as z from "zod";
import type { InboundContext } from "./context.ts";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";
import type { ChannelSource, Reading } from "./reading.ts";

/** The host writes other people's tags so, and removes the agent's own. */
const TAG = /<at user_id="([^"<>]*)">([^<]*)<\/at>/gu;

const probed = z.object({ botOpenId: z.string(), botName: z.string().optional() });
const fetched = z.object({
  details: z.object({
    message: z.object({
      senderId: z.string(),
      content: z.string(),
      threadId: z.string().optional(),
    }),
  }),
});

function plainText(text: string): string {
  return text
    .replace(
      TAG,
      (_, _id, name: string) => `@${name.replaceAll("&lt;", "<").replaceAll("&gt;", ">")}`,
    )
    .replace(/@_all\b/gu, "@all");
}

/** The host gives a reply's target without its author, and every line of a topic looks like a reply. */
async function readParent(
  { ReplyToId: messageId, RootMessageId, MessageThreadId, ChatType, To }: InboundContext,
  source: ChannelSource,
): Promise<Pick<Reading, "replyTo" | "root" | "missing">> {
  if (messageId === undefined || ChatType === "direct") return {};
  const found = await source.action("read", { messageId, to: To }, To).catch(() => undefined);
  const parent = fetched.safeParse(found).data?.details.message;
  if (!parent) return { missing: "author of the message that they reply to" };
  const { senderId: id, content, threadId } = parent;
  // A bot's message names its app as the sender.
  const author = { id, name: source.nameOf(id), isAgent: id === source.config["appId"] };
  const isRoot = messageId === RootMessageId && threadId !== undefined;
  if (!isRoot) return { replyTo: author };
  // Unless each topic has a session of its own, the room is one conversation.
  if (MessageThreadId === undefined) return { replyTo: author.isAgent ? author : null };
  return { replyTo: null, root: { ...author, text: plainText(content) } };
}

export const feishu: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  reaction: (emoji) => ({ emoji: emoji === "👍" ? "THUMBSUP" : emoji }),
  isOpenByDefault: ({ groupPolicy }) => groupPolicy === "open",
  hasNamePatterns: false,
  answersUnderRoot: true,
  repliesLate: true,
  deliveryFix:
    "Feishu: in the Open Platform, under Permissions & Scopes, add im:message.group_msg, and publish a new version of the app.",
  groupAddress: /^chat:/u,
  // `From` is the sender, even in a group.
  locate: (where) => (where.to?.startsWith("chat:") ? { ...where, address: where.to } : where),

  async read(context, source) {
    const { rawText = "", WasMentioned } = context;
    const bot = await source.remember("self", async () =>
      probed.optional().parse(await source.probe()),
    );
    // The agent's tag stays in the text while the host has not yet learnt the bot's id.
    const tagged = Array.from(rawText.matchAll(TAG), ([, id = ""]) => id);
    return {
      self: bot && { ids: [bot.botOpenId], names: bot.botName ? [bot.botName] : [] },
      tagsAgent: WasMentioned === true || tagged.some((id) => id === bot?.botOpenId),
      tags: tagged.filter((id) => id !== bot?.botOpenId && id !== "all").map((id) => ({ id })),
      text: plainText(rawText),
      ...(WasMentioned ? {} : await readParent(context, source)),
    };
  },

  async traps(account) {
    if (probed.safeParse(await account.probe()).success) return [];
    return [
      {
        problem: "Feishu does not say who the bot is, so its tags are not recognised.",
        fix: "Feishu: in the Open Platform, add the Bot capability to the app and publish it. Then check channels.feishu.appId and appSecret.",
      },
    ];
  },
};
