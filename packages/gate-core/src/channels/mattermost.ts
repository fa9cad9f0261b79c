import * as z from "zod";
import type { InboundContext } from "./context.ts";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";
import type { ChannelAccount, ChannelSource, Reading } from "./reading.ts";

/** A user's or a group's name. A full stop after it ends the sentence. */
const TAG = /(?<![\w@/])@(\w+(?:[.-]+\w+)*)/gu;

/** A message waits while the agent answers earlier ones, so it may no longer be the latest. */
const LATEST_POSTS = 60;

const probed = z.object({
  bot: z.object({
    id: z.string(),
    username: z.string(),
    first_name: z.string().optional(),
    nickname: z.string().optional(),
  }),
});
const posts = z.object({
  details: z.object({ messages: z.array(z.object({ id: z.string(), message: z.string() })) }),
});
const settings = z.object({
  chatmode: z.string().optional(),
  actions: z.object({ messages: z.boolean().optional() }).optional(),
});
const joined = z.object({ MessageSids: z.array(z.string()).catch([]) });

function tagsIn(text: string): string[] {
  return Array.from(text.matchAll(TAG), ([, name = ""]) => name.toLowerCase());
}

function mayRead({ config }: ChannelAccount): boolean {
  return settings.parse(config).actions?.messages === true;
}

/**
 * The host removes the agent's tag from the text. It also flags the agent's bare name, and every
 * line of a thread that the agent has written in. Only the post as it was typed tells them apart.
 */
async function explainMention(
  { MessageSid = "", To = "" }: InboundContext,
  username: string,
  source: ChannelSource,
): Promise<Pick<Reading, "tagsAgent" | "isImplicit" | "missing">> {
  const ids = new Set([MessageSid, ...joined.parse(source.raw).MessageSids]);
  const found = await source.action("read", { to: To, limit: LATEST_POSTS }, To);
  const typed = posts.parse(found).details.messages.filter(({ id }) => ids.has(id));
  if (typed.length < ids.size) return { missing: "post, as it was typed" };
  const tagsAgent = typed.some(({ message }) => tagsIn(message).includes(username.toLowerCase()));
  // In this mode a prefix such as "!" calls the agent, too.
  return { tagsAgent, isImplicit: settings.parse(source.config).chatmode !== "onchar" };
}

export const mattermost: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  isOpenByDefault: ({ chatmode }) => chatmode === "onmessage",
  repliesLate: true,
  repliesAreThreads: true,
  deliveryFix:
    'Mattermost: add the bot to the channel with /invite, and set channels.mattermost.chatmode to "onmessage".',

  async read(context, source) {
    const { SenderName, WasMentioned } = context;
    const bot = await source.remember(
      "self",
      async () => probed.optional().parse(await source.probe())?.bot,
    );
    const names = [bot?.first_name, bot?.nickname, bot && `@${bot.username}`];
    return {
      self: bot && { ids: [bot.id], names: names.flatMap((name) => name || []) },
      senderName: SenderName?.replace(/^@/u, ""),
      ...(WasMentioned && bot && mayRead(source)
        ? await explainMention(context, bot.username, source)
        : {}),
    };
  },

  traps(account) {
    const traps = [];
    if (!mayRead(account)) {
      traps.push({
        problem:
          "The gates may not read a post as it was typed, so every line is answered in a thread that the agent has written in, and a tag may be missed in a line that also has the agent's name.",
        fix: "Mattermost: set channels.mattermost.actions.messages to true. The agent can then read a channel's earlier posts, too.",
      });
    }
    if (settings.parse(account.config).chatmode === "onchar") {
      traps.push({
        problem: "The host drops each line that has neither a tag nor a prefix.",
        fix: 'Mattermost: set channels.mattermost.chatmode to "onmessage".',
      });
    }
    return Promise.resolve(traps);
  },
};
