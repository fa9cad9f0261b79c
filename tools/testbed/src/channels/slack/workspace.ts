import { randomUUID } from "node:crypto";
import { ines, mara, theo, type Person } from "../../cast.ts";
import { AGENT_NAME, ottoBot, veraBot } from "../stand-in.ts";

export const TEAM = "T0CASA0001";
export const agent: Person = { id: 9001, name: AGENT_NAME, username: "casa_helper", isBot: true };
export const MEMBERS: readonly Person[] = [agent, veraBot, ottoBot, mara, theo, ines];

export const userId = ({ id }: Person): string => `U0CASA${id}`;
export const appId = (bot: Person): string => (bot === agent ? "A0JUNO0001" : "A0VERA0001");
export const APP = appId(agent);
export const botId = ({ id }: Person): string => `B0CASA${id}`;

/** A message as https://docs.slack.dev/reference/events/message describes it. */
export interface SlackMessage {
  readonly type: "message";
  readonly channel: string;
  readonly user: string;
  readonly ts: string;
  readonly thread_ts?: string;
  text: string;
  blocks?: unknown;
  /** Not Slack's: how often it was updated. */
  edits?: number;
}

interface Mark {
  readonly channel: string;
  readonly ts: string | undefined;
}

/** The server's side of one workspace. */
export interface Workspace {
  readonly messages: SlackMessage[];
  /** What only one member sees: ephemeral messages, and answers to slash commands. */
  readonly whispers: WeakSet<SlackMessage>;
  readonly statuses: Mark[];
  readonly reactions: Map<string, Mark & { readonly name: string }>;
  /** Stores a message, and sends its events to each app there, even to the one that wrote it. */
  post(from: Person, channel: string, text: string, threadTs?: string, at?: number): SlackMessage;
  whisper(channel: string, text: string, threadTs?: string): SlackMessage;
}

export const isDirect = (channel: string): boolean => channel.startsWith("D");
export const directChannel = (user: string): string => `D${user.slice(1)}`;

/** Vera's app is only in the channels that are made for a team. */
const appsIn = (channel: string): Person[] =>
  channel.startsWith("C0TEAM") ? [agent, veraBot] : [agent];

export function createWorkspace(send: (envelope: object, to: Person) => void): Workspace {
  const messages: SlackMessage[] = [];
  const whispers = new WeakSet<SlackMessage>();
  let lastMicros = 0;

  function store(
    from: Person,
    channel: string,
    text: string,
    threadTs?: string,
    at?: number,
  ): SlackMessage {
    lastMicros = Math.max(lastMicros + 1, Date.now() * 1000);
    const root = messages.find(({ ts }) => ts === threadTs);
    const message = {
      type: "message",
      channel,
      team: TEAM,
      user: userId(from),
      text,
      ts: String(at ? at * 1000 : lastMicros).replace(/\d{6}$/, ".$&"),
      ...(from.isBot
        ? { bot_id: botId(from), bot_profile: { id: botId(from), name: from.name } }
        : { client_msg_id: randomUUID() }),
      ...(root && { thread_ts: root.ts, parent_user_id: root.user }),
    } as const;
    messages.push(message);
    return message;
  }

  function emit(event: object, to: Person): void {
    const payload = {
      type: "event_callback",
      team_id: TEAM,
      api_app_id: appId(to),
      event_id: `Ev${randomUUID().slice(0, 8).toUpperCase()}`,
      event_time: Math.floor(Date.now() / 1000),
      authorizations: [{ team_id: TEAM, user_id: userId(to), is_bot: true }],
      event,
    };
    send({ type: "events_api", envelope_id: randomUUID(), payload }, to);
  }

  return {
    messages,
    whispers,
    statuses: [],
    reactions: new Map(),
    post(from, channel, text, threadTs, at) {
      const message = store(from, channel, text, threadTs, at);
      const event = { ...message, event_ts: message.ts };
      for (const app of appsIn(channel)) {
        emit({ ...event, channel_type: isDirect(channel) ? "im" : "channel" }, app);
        const tagsApp = text.includes(`<@${userId(app)}>`) && !isDirect(channel);
        if (tagsApp) emit({ ...event, type: "app_mention" }, app);
      }
      return message;
    },
    whisper(channel, text, threadTs) {
      const message = store(agent, channel, text, threadTs);
      whispers.add(message);
      return message;
    },
  };
}
