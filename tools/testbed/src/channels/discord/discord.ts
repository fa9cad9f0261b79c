import { randomUUID } from "node:crypto";
import * as z from "zod";
import { mara, type Person } from "../../cast.ts";
import { officialPlugin } from "../../gateway/host.ts";
import { serve } from "../../support/loopback.ts";
import { answerRoutes } from "../../support/routes.ts";
import { waitUntil, watchReplies } from "../../support/wait.ts";
import { type EventSocket, eventSocket } from "../socket.ts";
import { render, veraBot } from "../stand-in.ts";
import type { AgentMessage, Content, Conversation, StandIn } from "../stand-in.ts";
import { agent, CHANNEL_TYPE, createGuild, GUILD, ROLES, userId } from "./guild.ts";
import { flatten, wireGuild, wireMember, wireUser, type DiscordMessage } from "./guild.ts";
import { restRoutes, type Application } from "./rest.ts";

/** https://discord.com/developers/docs/events/gateway */
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, ack: 11 } as const;
const MESSAGE_CONTENT_LIMITED = 1 << 19;
const STRING_OPTION = 3;
const INTERACTION = { command: 2, component: 3 } as const;
const BUTTON = 2;

/** The first part of a bot's token is its id. */
const tokenOf = (bot: Person): string =>
  `${Buffer.from(userId(bot)).toString("base64url")}.stand.in`;

function markup(content: Content): string {
  return render(content, {
    tag(who) {
      if (who === "everyone") return "@here";
      if (who === "role" || who === "agent_role") return `<@&${ROLES[who]}>`;
      return `<@${userId(who === "agent" ? agent : who)}>`;
    },
  });
}

/** One bot's application, and its connection to Discord's gateway. */
interface Bot {
  readonly application: Application;
  readonly socket: EventSocket;
  readonly dispatch: (event: string, data: object) => void;
}

function createBot(bot: Person, gatewayUrl: () => string): Bot {
  let sequence = 0;
  const application: Application = {
    bot,
    flags: MESSAGE_CONTENT_LIMITED,
    gatewayUrl,
    commands: [],
  };
  const dispatch: Bot["dispatch"] = (t, d) => socket.send({ op: OP.dispatch, s: ++sequence, t, d });
  const hello = { op: OP.hello, d: { heartbeat_interval: 41_250 } };
  const socket = eventSocket(hello, (frame) => {
    const { op } = z.object({ op: z.number() }).parse(frame);
    if (op === OP.heartbeat) socket.send({ op: OP.ack });
    if (op === OP.resume) dispatch("RESUMED", {});
    if (op !== OP.identify) return;
    dispatch("READY", {
      v: 10,
      user: wireUser(bot),
      guilds: [{ id: GUILD, unavailable: true }],
      session_id: randomUUID(),
      resume_gateway_url: gatewayUrl(),
      application: { id: userId(bot), flags: application.flags },
    });
    dispatch("GUILD_CREATE", {
      ...wireGuild,
      ...{ channels: [], threads: [], voice_states: [], presences: [] },
      members: [wireMember(bot)],
    });
    socket.markReady();
  });
  return { application, socket, dispatch };
}

/** A stand-in for Discord's REST API and gateway, with one guild. */
export async function startDiscord(): Promise<StandIn> {
  const { application, socket, dispatch } = createBot(agent, () => socketUrl);
  const vera = createBot(veraBot, () => `${socketUrl}/vera`);
  /** The channels that Vera may see. */
  const shared = new Set<string>();
  const guild = createGuild((event, data, channel) => {
    dispatch(event, data);
    if (shared.has(channel)) vera.dispatch(event, data);
  });
  const ownRoutes = answerRoutes("/api/v10", restRoutes(guild, application));
  const verasRoutes = answerRoutes("/api/v10", restRoutes(guild, vera.application));
  const server = await serve(
    (request, response) => {
      const isVeras = request.headers.authorization?.includes(tokenOf(veraBot));
      return (isVeras ? verasRoutes : ownRoutes)(request, response);
    },
    (client, { url }) => (url?.startsWith("/vera") ? vera.socket : socket).accept(client),
  );
  const socketUrl: string = server.url.replace("http", "ws");

  const views = new WeakMap<DiscordMessage, AgentMessage>();
  function view(message: DiscordMessage): AgentMessage {
    const { id, content: text, message_reference: reference } = message;
    const known = views.get(message) ?? { id, text, replyToId: reference?.message_id };
    views.set(message, known);
    return known;
  }

  function interact(channel: string, from: Person, fields: object): void {
    const id = guild.nextId();
    dispatch("INTERACTION_CREATE", {
      ...{ id, version: 1, application_id: userId(agent), token: `${channel}-${id}` },
      ...{ guild_id: GUILD, channel_id: channel, channel: guild.channels.get(channel) },
      member: wireMember(from),
      ...fields,
    });
  }

  async function command(channel: string, from: Person, line: string): Promise<void> {
    const [name, ...args] = line.slice(1).split(" ");
    const known = await waitUntil(`/${name} to be registered`, () =>
      application.commands.find((each) => each.name === name),
    );
    const option = { type: STRING_OPTION, name: known.options?.[0]?.name, value: args.join(" ") };
    const data = { id: known["id"], type: 1, name, options: args.length > 0 ? [option] : [] };
    interact(channel, from, { type: INTERACTION.command, data });
  }

  function press(channel: string, from: Person, messageId: string, label: string): void {
    const message = guild.messages.find(({ id }) => id === messageId);
    const button = flatten(message?.components).find((each) => each.label === label);
    if (!button) throw new Error(`That message has no button "${label}".`);
    const data = { component_type: BUTTON, custom_id: button.custom_id };
    interact(channel, from, { type: INTERACTION.component, message, data });
  }

  function open(id: string, bot = agent): Conversation {
    return {
      ...watchReplies(`channel ${id}`, () =>
        guild.messages
          .filter(({ author, channel_id }) => channel_id === id && author.id === userId(bot))
          .map(view),
      ),
      say: (from, content, { replyTo, at } = {}) =>
        Promise.resolve(guild.post(from, id, markup(content), replyTo?.id, at)),
      command: (from, line) => command(id, from, line),
      press: (from, message, label) => press(id, from, message.id, label),
      edits: (message) => guild.messages.find((each) => each.id === message.id)?.edits ?? 0,
      typing: () => guild.typing.filter((channel) => channel === id).length,
      reactions: () => [...guild.reactions.values()].filter(({ channel }) => channel === id),
    };
  }

  function create(
    event: string,
    id: string,
    fields: { type: number; [field: string]: unknown },
  ): Conversation {
    const channel = { id, guild_id: GUILD, name: "casa", ...fields };
    guild.channels.set(id, channel);
    dispatch(event, channel);
    return open(id);
  }

  return {
    channel: "discord",
    plugin: officialPlugin("discord"),
    capabilities: [
      ...([
        "direct",
        "tags",
        "others_tags",
        "other_bots",
        "agent_role",
        "roles",
        "everyone",
        "replies",
        "threads",
      ] as const),
      ...([
        "bot_flag",
        "native_commands",
        "own_name",
        "reactions",
        "dated_lines",
        "buttons",
        "edits",
        "quiet_typing",
      ] as const),
    ],
    env: { DISCORD_API_URL: `${server.url}/api/v10` },
    config: {
      commands: { allowFrom: { discord: ["*"] } },
      channels: {
        discord: {
          enabled: true,
          token: tokenOf(agent),
          dmPolicy: "open",
          // The plugin drops the host's own commands unless their sender is listed by id.
          allowFrom: ["*", userId(mara)],
          allowBots: true,
          groupPolicy: "open",
          guilds: { [GUILD]: { requireMention: false } },
          voice: { enabled: false },
          streaming: { mode: "off" },
        },
      },
    },
    senderId: userId,
    isConnected: () => socket.isReady(),
    room() {
      const id = guild.nextId();
      return Promise.resolve({
        id,
        ...create("CHANNEL_CREATE", id, { type: CHANNEL_TYPE.text }),
        // A thread has the id of the message that it grew from.
        thread: (root) =>
          Promise.resolve(
            create("THREAD_CREATE", root.id, { type: CHANNEL_TYPE.thread, parent_id: id }),
          ),
      });
    },
    secondAccount: {
      accounts: { default: { token: tokenOf(agent) }, vera: { token: tokenOf(veraBot) } },
      isConnected: () => vera.socket.isReady(),
      room() {
        const id = guild.nextId();
        shared.add(id);
        const room = create("CHANNEL_CREATE", id, { type: CHANNEL_TYPE.text });
        return Promise.resolve({ id, ...room, vera: open(id, veraBot) });
      },
    },
    direct: (person) => Promise.resolve(open(guild.directChannel(userId(person)).id)),
    misconfigure() {
      application.flags = 0;
      return "turn on Message Content Intent";
    },
    stop: () => server.stop(),
  };
}
