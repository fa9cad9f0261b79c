import * as z from "zod";
import type { ChannelProfile } from "./profile.ts";
import type { ChannelSource } from "./reading.ts";

const INTENT_FIX =
  "Discord: in the Developer Portal, under Bot, Privileged Gateway Intents, turn on Message Content Intent, and restart the gateway.";

const probed = z.object({
  bot: z.object({ id: z.string(), username: z.string() }),
  application: z
    .object({ intents: z.object({ messageContent: z.string() }).optional() })
    .optional(),
});
const roleInfo = z.object({
  details: z.object({ roles: z.array(z.object({ id: z.string(), name: z.string() })) }),
});
const memberInfo = z.object({
  details: z.object({
    member: z.object({
      nick: z.string().nullish(),
      roles: z.array(z.string()),
      user: z.object({ global_name: z.string().nullish() }).optional(),
    }),
  }),
});
const inGuild = z.object({ GroupSpace: z.string() });

const ROLE = /<@&(\d+)>/gu;
const CODE = /```[^]*?```|`[^`\n]+`/gu;

/** https://discord.com/developers/docs/reference#message-formatting. The host has named the users. */
function plainText(text: string, roleName: (id: string) => string, source: ChannelSource): string {
  return text
    .replace(ROLE, (_, id: string) => `@${roleName(id)}`)
    .replace(/<@!?(\d+)>/gu, (_, id: string) => `@${source.nameOf(id) ?? "someone"}`)
    .replace(/<#\d+>/gu, "#channel")
    .replace(/<a?(:\w+:)\d+>|<(\/[\w -]+):\d+>|<(https?:[^\s<>]+)>/gu, "$1$2$3")
    .replace(/<t:(\d{1,11})(?::\w)?>/gu, (_, at: string) => new Date(+at * 1000).toISOString());
}

interface Known {
  readonly bot?: z.output<typeof probed>["bot"];
  readonly member?: z.output<typeof memberInfo>["details"]["member"];
  readonly roles?: z.output<typeof roleInfo>["details"]["roles"];
}

async function lookUp(source: ChannelSource, needsRoles: boolean): Promise<Known> {
  const guildId = inGuild.safeParse(source.raw).data?.GroupSpace;
  const bot = await source.remember(
    "self",
    async () => probed.optional().parse(await source.probe())?.bot,
  );
  if (!bot || guildId === undefined) return { bot };
  const member = await source.remember(`member ${guildId}`, async () => {
    const found = await source.action("member-info", { guildId, userId: bot.id });
    return memberInfo.parse(found).details.member;
  });
  if (!needsRoles) return { bot, member };
  const roles = await source.remember(
    `roles ${guildId}`,
    async () => roleInfo.parse(await source.action("role-info", { guildId })).details.roles,
  );
  return { bot, member, roles };
}

const NOBODY_LISTED = {
  problem: "Nobody is listed by id, so in a server the host drops commands with no answer.",
  fix: "Discord: add your user id to channels.discord.allowFrom. With Developer Mode on, right-click your name and choose Copy User ID.",
};

/** In a server, a `*` lets everybody talk and nobody give commands. */
function listsAnybody(config: unknown): boolean {
  if (typeof config !== "object" || config === null) return false;
  return Object.entries(config).some(([key, value]) =>
    ["allowFrom", "users", "roles"].includes(key) && Array.isArray(value)
      ? value.some((entry) => key !== "allowFrom" || entry !== "*")
      : listsAnybody(value),
  );
}

export const discord: Partial<ChannelProfile> = {
  hasButtons: true,
  hasEdits: true,
  linkTo: ({ chat, thread = chat }, id, space) =>
    space &&
    `https://discord.com/channels/${[space, thread, id].map(encodeURIComponent).join("/")}`,
  mentionSetting: "guilds.<id>.requireMention",
  receipt: "default",
  hasThreadChats: true,
  deliveryFix: INTENT_FIX,

  async read({ rawText = "", ThreadStarterBody, ReplyToSender, ReplyChain, WasMentioned }, source) {
    const live = rawText.replace(CODE, "");
    const roleIds = [...live.matchAll(ROLE)].map(([, id = ""]) => id);
    const { bot, member, roles } = await lookUp(source, rawText.includes("<@&"));
    const names = [member?.nick, member?.user?.global_name, bot?.username].filter(
      (it) => it != null,
    );
    const isOwn = (role: string): boolean => member?.roles.includes(role) ?? false;
    const roleName = (id: string): string =>
      roles?.find((role) => role.id === id)?.name ?? (isOwn(id) ? names[0] : undefined) ?? "role";
    const tagsUser = WasMentioned === true && names.some((name) => live.includes(`@${name}`));
    // A bot is known by its name and four digits.
    const hasOwnName = bot !== undefined && ReplyToSender?.replace(/#\d+$/u, "") === bot.username;
    const isAgent = hasOwnName && (ReplyChain?.[0]?.senderId ?? bot.id) === bot.id;
    return {
      self: bot && { ids: [bot.id], names },
      text: plainText(rawText, roleName, source),
      tagsAgent: bot && (tagsUser || roleIds.some(isOwn)),
      replyTo: isAgent ? { isAgent } : undefined,
      root: ThreadStarterBody
        ? { text: plainText(ThreadStarterBody, roleName, source) }
        : undefined,
      missing: roleIds.length > 0 && !member ? "the agent's roles" : undefined,
    };
  },

  async traps(account) {
    const intents = probed.parse(await account.probe()).application?.intents;
    const problem = "The Message Content intent is off, so the bot cannot read what people write.";
    return [
      ...(intents?.messageContent === "disabled" ? [{ problem, fix: INTENT_FIX }] : []),
      ...(listsAnybody(account.config) ? [] : [NOBODY_LISTED]),
    ];
  },
};
