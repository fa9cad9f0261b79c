import * as z from "zod";
import type { ChannelProfile } from "./profile.ts";
import type { ChannelSource } from "./reading.ts";

const directoryEntry = z.object({
  id: z.string().transform((id) => id.replace(/^user:/u, "")),
  name: z.string().optional(),
});
const diagnostics = z.object({
  details: z.object({ botScopes: z.object({ scopes: z.array(z.string()) }).optional() }),
});

/** What each scope of the bot's token is needed for. */
const SCOPES = {
  "channels:history": "read public channels",
  "groups:history": "read private channels",
  "users:read": "learn people's names and its own",
  "chat:write": "answer",
};

/** The host writes a user's name in brackets after their tag. */
const MARKUP =
  /<@(\w+)(?:\|[^<>]*)?>(?: \(((?:[^()\n]|\([^()\n]*\)){1,80})\))?|<([^<>\s][^<>]*)>/gu;
const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** https://docs.slack.dev/messaging/formatting-message-text */
function spell(markup: string): string {
  const [target = "", label] = markup.split(/\|(.*)/su);
  if (target.startsWith("!subteam^")) return label ?? "@group";
  if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
  if (target.startsWith("#")) return `#${label || "channel"}`;
  if (!/^\w+:/u.test(target)) return `<${markup}>`;
  // Slack makes a link of whatever looks like an address, such as main.py.
  return label && !target.endsWith(label) ? `${label} (${target})` : (label ?? target);
}

function plainText(text: string, nameOf: ChannelSource["nameOf"]): string {
  return text
    .replace(MARKUP, (_, user?: string, name?: string, other: string = "") =>
      user === undefined ? spell(other) : `@${name ?? nameOf(user) ?? "someone"}`,
    )
    .replace(/&(?:amp|lt|gt);/gu, (entity) => ENTITIES[entity] ?? entity);
}

export const slack: Partial<ChannelProfile> = {
  hasButtons: true,
  hasEdits: true,
  linkTo: ({ chat }, id) =>
    `https://slack.com/archives/${encodeURIComponent(chat.toUpperCase())}/p${id.replace(/\D/gu, "")}`,
  mentionSetting: "channels.<id>.requireMention",
  receipt: "default",
  repliesAreThreads: true,
  deliveryFix:
    "Slack: at api.slack.com/apps, under Event Subscriptions, add the bot events message.channels and message.groups, and reinstall the app.",

  async read({ rawText, ThreadStarterBody, MentionedUserIds }, source) {
    const own = await source.remember("self", async () =>
      directoryEntry.nullish().parse(await source.self()),
    );
    const plain = (text: string): string =>
      plainText(text, (id) => (id === own?.id ? own.name : source.nameOf(id)));
    return {
      self: own ? { ids: [own.id], names: own.name ? [own.name] : [] } : undefined,
      text: rawText && plain(rawText),
      tags: MentionedUserIds?.filter((id) => id !== own?.id).map((id) => ({ id })),
      root: ThreadStarterBody ? { text: plain(ThreadStarterBody) } : undefined,
    };
  },

  async traps(account) {
    const granted = diagnostics.parse(await account.diagnostics()).details.botScopes?.scopes;
    const lacking = Object.entries(SCOPES).filter(([scope]) => granted?.includes(scope) === false);
    if (lacking.length === 0) return [];
    const scopes = lacking.map(([scope]) => scope).join(", ");
    return [
      {
        problem: `The app may not ${lacking.map(([, use]) => use).join(", or ")}.`,
        fix: `Slack: at api.slack.com/apps, under OAuth & Permissions, add ${scopes} to the Bot Token Scopes, and reinstall the app.`,
      },
    ];
  },
};
