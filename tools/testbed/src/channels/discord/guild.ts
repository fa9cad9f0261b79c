import { ines, mara, theo, type Person } from "../../cast.ts";
import { AGENT_NAME, ottoBot, veraBot } from "../stand-in.ts";

/** Objects as https://discord.com/developers/docs/resources describes them. */
export const CHANNEL_TYPE = { text: 0, direct: 1, thread: 11 } as const;
const MESSAGE_TYPE = { plain: 0, reply: 19 } as const;
const DISCORD_EPOCH = 1_420_070_400_000;

export const GUILD = "900000000000000001";
export const ROLES = { agent_role: "910000000000000001", role: "910000000000000002" } as const;
export const agent: Person = { id: 9001, name: AGENT_NAME, isBot: true };
export const MEMBERS: readonly Person[] = [agent, veraBot, ottoBot, mara, theo, ines];

export const userId = ({ id }: Person): string => `92000000000000${id}`;

export interface DiscordUser {
  readonly id: string;
  readonly username: string;
  readonly global_name: string | null;
  readonly discriminator: string;
  readonly bot?: boolean;
}

interface DiscordChannel {
  readonly id: string;
  readonly type: number;
  readonly guild_id?: string;
  readonly [field: string]: unknown;
}

/** A text, a button, or a container of more. */
export interface Component {
  readonly content?: string;
  readonly label?: string;
  readonly custom_id?: string;
  readonly components?: readonly Component[];
}

export function flatten(components: readonly Component[] = []): Component[] {
  return components.flatMap((each) => [each, ...flatten(each.components)]);
}

export interface DiscordMessage {
  readonly id: string;
  readonly channel_id: string;
  readonly author: DiscordUser;
  content: string;
  components?: readonly Component[];
  /** Not Discord's: how often it was edited. */
  edits?: number;
  readonly message_reference?: { readonly message_id: string };
}

/** A bot has no global name, and keeps its discriminator. */
export function wireUser(person: Person): DiscordUser {
  const id = userId(person);
  return person.isBot
    ? { id, username: person.name, global_name: null, discriminator: "4821", bot: true }
    : { id, username: person.username ?? "", global_name: person.name, discriminator: "0" };
}

export function wireMember(person: Person): object {
  const roles = person === agent ? [ROLES.agent_role] : person.isBot ? [] : [ROLES.role];
  return { user: wireUser(person), roles, nick: null, joined_at: new Date(0).toISOString() };
}

export const wireGuild = {
  id: GUILD,
  name: "Casa",
  owner_id: userId(mara),
  roles: [
    { id: GUILD, name: "@everyone" },
    // Discord gives each bot a role of the bot's own name.
    { id: ROLES.agent_role, name: agent.name, managed: true, tags: { bot_id: userId(agent) } },
    { id: ROLES.role, name: "parents" },
  ].map((role) => ({ permissions: "0", ...role })),
};

/** The server's side of one guild, and of the agent's direct chats. */
export interface Guild {
  readonly channels: Map<string, DiscordChannel>;
  readonly messages: DiscordMessage[];
  /** The channel of each typing cue. */
  readonly typing: string[];
  readonly reactions: Map<string, { channel: string; messageId: string; emoji: string }>;
  nextId(): string;
  directChannel(user: string): DiscordChannel;
  /** Stores a message and sends its event, even if the agent wrote it. */
  post(
    from: Person,
    channel: string,
    content: string,
    replyToId?: string,
    at?: number,
  ): DiscordMessage;
}

export function createGuild(
  dispatch: (event: string, data: object, channel: string) => void,
): Guild {
  const channels = new Map<string, DiscordChannel>();
  const messages: DiscordMessage[] = [];
  let count = 0n;
  const nextId = (): string => String((BigInt(Date.now() - DISCORD_EPOCH) << 22n) + ++count);

  return {
    channels,
    messages,
    typing: [],
    reactions: new Map(),
    nextId,
    directChannel(user) {
      const recipients = MEMBERS.filter((each) => userId(each) === user).map(wireUser);
      const channel = { id: user.replace(/^92/, "93"), type: CHANNEL_TYPE.direct, recipients };
      channels.set(channel.id, channel);
      return channel;
    },
    post(from, channel, content, replyToId, at = Date.now()) {
      const target = messages.find(({ id }) => id === replyToId);
      const live = content.replaceAll(/`[^`]*`/g, "");
      const message = {
        id: nextId(),
        type: target ? MESSAGE_TYPE.reply : MESSAGE_TYPE.plain,
        channel_id: channel,
        author: wireUser(from),
        content,
        timestamp: new Date(at).toISOString(),
        // A reply pings its target.
        mentions: MEMBERS.map(wireUser).filter(
          ({ id }) => live.includes(`<@${id}>`) || id === target?.author.id,
        ),
        mention_roles: Object.values(ROLES).filter((id) => live.includes(`<@&${id}>`)),
        mention_everyone: /@(?:here|everyone)\b/.test(live),
        attachments: [],
        embeds: [],
        ...(target && {
          message_reference: { type: 0, message_id: target.id, channel_id: target.channel_id },
          referenced_message: target,
        }),
      };
      messages.push(message);
      const inGuild = channels.get(channel)?.guild_id !== undefined;
      const member = { ...wireMember(from), user: undefined };
      dispatch(
        "MESSAGE_CREATE",
        { ...message, ...(inGuild && { guild_id: GUILD, member }) },
        channel,
      );
      return message;
    },
  };
}
