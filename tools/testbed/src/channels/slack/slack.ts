import { randomUUID } from "node:crypto";
import { text as readText } from "node:stream/consumers";
import * as z from "zod";
import { mara, type Person } from "../../cast.ts";
import { officialPlugin } from "../../gateway/host.ts";
import { sendJson, serve } from "../../support/loopback.ts";
import { watchReplies } from "../../support/wait.ts";
import { type EventSocket, eventSocket } from "../socket.ts";
import { render, veraBot } from "../stand-in.ts";
import type { AgentMessage, Content, Conversation, StandIn } from "../stand-in.ts";
import { callMethod } from "./methods.ts";
import { pressEnvelope } from "./press.ts";
import { agent, APP, appId, createWorkspace, directChannel, TEAM, userId } from "./workspace.ts";
import type { SlackMessage } from "./workspace.ts";

const ALL_SCOPES = [
  ...["app_mentions:read", "channels:history", "channels:read", "groups:history", "groups:read"],
  ...["im:history", "im:write", "chat:write", "commands", "reactions:write", "users:read"],
];

const TAGS = {
  agent: `<@${userId(agent)}>`,
  agent_role: "",
  role: "<!subteam^S0PARENTS1|@parents>",
  everyone: "<!here>",
};

/** https://docs.slack.dev/messaging/formatting-message-text */
function markup(content: Content): string {
  const escape = (text: string): string =>
    text
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replaceAll("👍", ":+1:");
  const text = render(content, {
    text: escape,
    link: (url) => `<${escape(url)}>`,
    tag: (who) => (typeof who === "string" ? TAGS[who] : `<@${userId(who)}>`),
  });
  // The client keeps a leading slash to itself, so people put a space before it.
  return text.replace(/^\//, " /");
}

/** One app's Socket Mode. Slack sends an event again until the app has acknowledged it. */
function appSocket(bot: Person): Pick<EventSocket, "accept" | "send"> & { socket: EventSocket } {
  const unacknowledged = new Map<string | undefined, object>();
  const idOf = (frame: unknown): string | undefined =>
    z.object({ envelope_id: z.string().optional() }).parse(frame).envelope_id;
  const socket = eventSocket({ type: "hello", connection_info: { app_id: appId(bot) } }, (frame) =>
    unacknowledged.delete(idOf(frame)),
  );
  return {
    socket,
    send(envelope) {
      unacknowledged.set(idOf(envelope), envelope);
      socket.send(envelope);
    },
    accept(client) {
      socket.accept(client);
      for (const envelope of unacknowledged.values()) socket.send(envelope);
    },
  };
}

const tokensOf = (bot: Person): { botToken: string; appToken: string } => ({
  botToken: `xoxb-${appId(bot)}-stand-in`,
  appToken: `xapp-1-${appId(bot)}-stand-in`,
});

/** A stand-in for Slack's Web API and Socket Mode. */
export async function startSlack(): Promise<StandIn> {
  let scopes = ALL_SCOPES;
  const [own, veras] = [appSocket(agent), appSocket(veraBot)];
  const { socket } = own;
  const workspace = createWorkspace((envelope, to) => (to === agent ? own : veras).send(envelope));
  const server = await serve(
    async (request, response) => {
      const [, kind, name = "", thread] = new URL(request.url ?? "", "http://slack").pathname.split(
        "/",
      );
      const body = await readText(request);
      if (kind === "commands") {
        const { text } = z.object({ text: z.string() }).parse(JSON.parse(body));
        workspace.whisper(name, text, thread);
        return sendJson(response, 200, { ok: true });
      }
      const params = Object.fromEntries(new URLSearchParams(body));
      response.setHeader("x-oauth-scopes", scopes.join());
      const bot = request.headers.authorization?.includes(appId(veraBot)) ? veraBot : agent;
      const caller = { agent: bot, socketUrl: `${socketUrl}/${appId(bot)}` };
      sendJson(response, 200, { ok: true, ...callMethod(name, params, workspace, caller) });
    },
    (client, { url }) => (url?.includes(appId(veraBot)) ? veras : own).accept(client),
  );
  const socketUrl: string = server.url.replace("http", "ws");

  const views = new WeakMap<SlackMessage, AgentMessage>();
  function view(message: SlackMessage): AgentMessage {
    const known = views.get(message) ?? { id: message.ts, text: "", replyToId: undefined };
    views.set(message, Object.assign(known, { text: message.text }));
    return known;
  }

  function open(channel: string, threadTs?: string, bot = agent): Conversation {
    const here = (): SlackMessage[] =>
      workspace.messages.filter((it) => it.channel === channel && it.thread_ts === threadTs);
    const isHere = (ts: string | undefined): boolean =>
      ts === threadTs || here().some((message) => message.ts === ts);
    return {
      ...watchReplies(`${channel} ${threadTs ?? ""}`, () =>
        here()
          .filter(({ user }) => user === userId(bot))
          .map(view),
      ),
      say: (from, content, { at } = {}) =>
        Promise.resolve({ id: workspace.post(from, channel, markup(content), threadTs, at).ts }),
      press(from, { id }, label) {
        const responseUrl = `${server.url}/commands/${channel}/${threadTs ?? ""}`;
        const message = here().find(({ ts }) => ts === id);
        socket.send(pressEnvelope(from, message, label, responseUrl));
      },
      edits: ({ id }) => here().find(({ ts }) => ts === id)?.edits ?? 0,
      typing: () =>
        workspace.statuses.filter((it) => it.channel === channel && isHere(it.ts)).length,
      reactions: () =>
        [...workspace.reactions.values()]
          .filter(({ ts }) => here().some((message) => message.ts === ts))
          .map(({ ts = "", name }) => ({ messageId: ts, emoji: name })),
    };
  }

  let rooms = 0;
  return {
    channel: "slack",
    plugin: officialPlugin("slack"),
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "roles",
      "everyone",
      "threads",
      "bot_flag",
      "native_commands",
      "own_name",
      "reactions",
      "dated_lines",
      "buttons",
      "edits",
      "quiet_typing",
    ],
    env: { SLACK_API_URL: `${server.url}/api/` },
    config: {
      commands: { allowFrom: { slack: ["*"] } },
      channels: {
        slack: {
          enabled: true,
          mode: "socket",
          ...tokensOf(agent),
          dmPolicy: "open",
          // Bots are heard only in a room that holds somebody who is listed by id.
          allowFrom: ["*", userId(mara)],
          allowBots: true,
          groupPolicy: "open",
          channels: { "*": { requireMention: false } },
          commands: { native: true },
          streaming: { mode: "off" },
        },
      },
    },
    senderId: userId,
    isConnected: () => socket.isOpen(),
    room() {
      const id = `C0ROOM${String(++rooms).padStart(4, "0")}`;
      return Promise.resolve({
        id,
        ...open(id),
        // Slack offers no slash command in a thread.
        thread: (root) => Promise.resolve(open(id, root.id)),
        command(from, line) {
          const [command, ...args] = line.split(" ");
          const payload = {
            ...{ command, text: args.join(" "), team_id: TEAM, api_app_id: APP },
            ...{ channel_id: id, channel_name: "casa" },
            ...{ user_id: userId(from), user_name: from.username, trigger_id: randomUUID() },
            response_url: `${server.url}/commands/${id}`,
          };
          socket.send({ type: "slash_commands", envelope_id: randomUUID(), payload });
          return Promise.resolve();
        },
      });
    },
    secondAccount: {
      accounts: { default: tokensOf(agent), vera: tokensOf(veraBot) },
      isConnected: () => veras.socket.isOpen(),
      room() {
        const id = `C0TEAM${String(++rooms).padStart(4, "0")}`;
        return Promise.resolve({ id, ...open(id), vera: open(id, undefined, veraBot) });
      },
    },
    direct: (person) => Promise.resolve(open(directChannel(userId(person)))),
    misconfigure() {
      scopes = ALL_SCOPES.filter((scope) => scope !== "groups:history");
      return "add groups:history to the Bot Token Scopes";
    },
    stop: () => server.stop(),
  };
}
