import type { Person } from "../../cast.ts";
import { appId, botId, directChannel, isDirect, MEMBERS, TEAM, userId } from "./workspace.ts";
import type { SlackMessage, Workspace } from "./workspace.ts";

type Params = Readonly<Record<string, string | undefined>>;

function user(id: string | undefined): object {
  const person = MEMBERS.find((each) => userId(each) === id);
  if (!person) return { ok: false, error: "user_not_found" };
  const { name, username, isBot = false } = person;
  // A bot's name is its `real_name` alone.
  const profile = { real_name: name, display_name: isBot ? "" : name };
  return { user: { id, team_id: TEAM, name: username, real_name: name, is_bot: isBot, profile } };
}

function page(messages: readonly SlackMessage[], params: Params): object {
  const { oldest = "0", latest = "Infinity", limit = "100" } = params;
  const isInclusive = params["inclusive"] === "true";
  const isInRange = ({ ts }: SlackMessage): boolean =>
    (Number(ts) > Number(oldest) && Number(ts) < Number(latest)) ||
    (isInclusive && [oldest, latest].includes(ts));
  return { messages: messages.filter(isInRange).slice(0, Number(limit)), has_more: false };
}

/** The result of one method of the Web API (https://docs.slack.dev/reference/methods). */
export function callMethod(
  method: string,
  params: Params,
  workspace: Workspace,
  { agent, socketUrl }: { agent: Person; socketUrl: string },
): object {
  const { text = "", name = "", timestamp, thread_ts: threadTs } = params;
  const target = params["channel"] ?? params["channel_id"] ?? "";
  const channel = target.startsWith("U") ? directChannel(target) : target;
  const here = workspace.messages.filter(
    (message) => message.channel === channel && !workspace.whispers.has(message),
  );
  switch (method) {
    case "auth.test": {
      const ids = {
        team_id: TEAM,
        user_id: userId(agent),
        bot_id: botId(agent),
        app_id: appId(agent),
      };
      return { ...ids, team: "Casa", user: agent.username, is_enterprise_install: false };
    }
    case "apps.connections.open":
      return { url: socketUrl };
    case "users.info":
      return user(params["user"]);
    case "usergroups.users.list":
      return { users: MEMBERS.filter(({ isBot }) => !isBot).map(userId) };
    case "conversations.info": {
      const kind = isDirect(channel) ? { is_im: true } : { is_channel: true, name: "casa" };
      return { channel: { id: channel, ...kind } };
    }
    case "conversations.members":
      return { members: MEMBERS.map(userId) };
    case "conversations.open":
      return { channel: { id: directChannel(params["users"] ?? "") } };
    case "conversations.history":
      return page(here.filter((message) => !message.thread_ts).toReversed(), params);
    case "conversations.replies": {
      const thread = here.filter(({ ts, thread_ts }) => (thread_ts ?? ts) === params["ts"]);
      return page(thread, params);
    }
    case "chat.postMessage": {
      const message = workspace.post(agent, channel, text, threadTs);
      message.blocks = JSON.parse(params["blocks"] ?? "[]");
      return { channel, ts: message.ts, message };
    }
    case "chat.postEphemeral":
      return { message_ts: workspace.whisper(channel, text, threadTs).ts };
    case "chat.update": {
      const message = here.find(({ ts }) => ts === params["ts"]);
      if (!message) return { ok: false, error: "message_not_found" };
      message.text = text;
      message.blocks = JSON.parse(params["blocks"] ?? "[]");
      message.edits = (message.edits ?? 0) + 1;
      return { channel, ts: message.ts, text };
    }
    case "assistant.threads.setStatus":
    case "agents.sessions.setStatus":
      // An empty status, like "active", takes the cue away.
      if (!["", "active"].includes(params["status"] ?? "")) {
        workspace.statuses.push({ channel, ts: threadTs });
      }
      return {};
    case "reactions.add":
      workspace.reactions.set(`${timestamp} ${name}`, { channel, ts: timestamp, name });
      return {};
    case "reactions.remove":
      workspace.reactions.delete(`${timestamp} ${name}`);
      return {};
    default:
      return { ok: false, error: "unknown_method" };
  }
}
