import * as z from "zod";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

const PRIVACY_FIX =
  "Telegram: turn privacy mode off with BotFather's /setprivacy and add the bot again, or make it an admin.";

const probed = z.object({
  bot: z.object({
    id: z.number().transform(String),
    firstName: z.string(),
    canReadAllGroupMessages: z.boolean().nullish(),
  }),
});

export const telegram: Partial<ChannelProfile> = {
  hasButtons: true,
  hasEdits: true,
  // Only a supergroup has such links.
  linkTo: ({ chat }, id) =>
    /^-100\d+ \d+$/u.test(`${chat} ${id}`) ? `https://t.me/c/${chat.slice(4)}/${id}` : undefined,
  mentionSetting: IN_GROUPS,
  receipt: "default",
  typesBeforeGates: true,
  deliveryFix: PRIVACY_FIX,
  // GroupAnonymousBot and Channel_Bot.
  anonymousSenders: ["1087968824", "136817688"],

  async read({ ReplyToId, MessageThreadId }, source) {
    const account = await source.remember("self", async () =>
      probed.optional().parse(await source.probe()),
    );
    return {
      self: account && { ids: [account.bot.id], names: [account.bot.firstName] },
      // A topic's line replies to the topic's opening notice, which may be the agent's.
      replyTo: ReplyToId !== undefined && ReplyToId === MessageThreadId ? null : undefined,
    };
  },

  async traps(account) {
    const { bot } = probed.parse(await account.probe());
    const problem = "Privacy mode is on, so the bot reads a whole group only where it is an admin.";
    return bot.canReadAllGroupMessages === false ? [{ problem, fix: PRIVACY_FIX }] : [];
  },
};
