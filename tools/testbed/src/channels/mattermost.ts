import { randomBytes } from "node:crypto";
import type { WebSocket } from "ws";
import * as z from "zod";
import type { Person } from "../cast.ts";
import { OPEN_ROOMS } from "../gateway/config.ts";
import { serve } from "../support/loopback.ts";
import { answerRoutes, type Routes } from "../support/routes.ts";
import { AGENT_NAME, render, type Conversation, type StandIn } from "./stand-in.ts";
import { createTimelines, createTimestamps, type Timeline } from "./timeline.ts";

const agent: Person = { id: 3001, name: AGENT_NAME, username: "casa-helper", isBot: true };

const GROUP_TAGS = { agent_role: "@assistants", role: "@designers", everyone: "@channel" };

/** With or without a gate, the host posts this when a line arrives while it is still sending. */
const HOST_NOTICE = "I couldn’t confirm whether my previous reply";

interface Post {
  readonly id: string;
  readonly channel_id: string;
  readonly root_id: string;
  readonly user_id: string;
  readonly message: string;
  readonly create_at: number;
}

interface Channel {
  readonly id: string;
  readonly type: "O" | "D";
  readonly name: string;
  readonly team_id: string;
}

const optional = z.string().default("");
const newPost = z.object({ channel_id: z.string(), root_id: optional, message: optional });
const typingCue = z.object({ channel_id: z.string(), parent_id: optional });
const reaction = z.object({ post_id: z.string(), emoji_name: z.string() });
const userIds = z.array(z.string());
const challenge = z.object({ seq: z.number() });

/** Every id of Mattermost has 26 characters. */
const newId = (): string => randomBytes(13).toString("hex");
/** Mattermost shows people by username, so a team's are mostly their names. */
const usernameOf = ({ name, username = name, isBot }: Person): string =>
  isBot ? username : name.toLowerCase();
const userIdOf = ({ id }: Person): string => String(id).padStart(26, "u");

/** A Mattermost server: version 4 of its REST API, and its WebSocket of events. */
export async function startMattermost(): Promise<StandIn> {
  const timelineOf = createTimelines("Mattermost");
  const now = createTimestamps();
  const teamId = newId();
  const channels = new Map<string, Channel>();
  const posts = new Map<string, Post>();
  const users = new Map([[userIdOf(agent), agent]]);
  let socket: WebSocket | undefined;

  function timelineAt(postId: string): Timeline {
    const post = posts.get(postId);
    return timelineOf(post ? post.root_id || post.channel_id : "");
  }

  /** The server tells every member of a new post, its author too. */
  function publish(from: Person, fields: z.output<typeof newPost>, at = now()): Post {
    const props = from.isBot ? { from_bot: "true" } : {};
    const user_id = userIdOf(from);
    const post = { ...fields, id: newId(), user_id, create_at: at, type: "", props };
    posts.set(post.id, post);
    users.set(user_id, from);
    const channel = channels.get(post.channel_id);
    const data = {
      post: JSON.stringify(post),
      channel_type: channel?.type,
      channel_name: channel?.name,
      channel_display_name: channel?.name,
      team_id: channel?.team_id,
      sender_name: `@${usernameOf(from)}`,
    };
    const broadcast = { channel_id: post.channel_id };
    socket?.send(JSON.stringify({ event: "posted", data, broadcast }));
    return post;
  }

  function list(isWanted: (post: Post) => boolean): object {
    const found = [...posts].filter(([, post]) => isWanted(post)).reverse();
    return { order: found.map(([id]) => id), posts: Object.fromEntries(found) };
  }

  function directChannel(userId: string): Channel {
    const name = `${userId}__${userIdOf(agent)}`;
    const known = [...channels.values()].find((channel) => channel.name === name);
    const channel = known ?? { id: newId(), type: "D", name, team_id: "" };
    channels.set(channel.id, channel);
    return channel;
  }

  const routes: Routes = {
    "GET /users/*": ({ parts: [id] }) => {
      const user = id === "me" ? agent : users.get(id);
      return user && { id: userIdOf(user), username: usernameOf(user), first_name: user.name };
    },
    "GET /channels/*": ({ parts: [id] }) => channels.get(id),
    "POST /channels/direct": ({ body }) =>
      directChannel(userIds.parse(body).find((id) => id !== userIdOf(agent)) ?? ""),
    "GET /posts/*": ({ parts: [id] }) => posts.get(id),
    "GET /posts/*/thread": ({ parts: [root] }) =>
      list(({ id, root_id }) => id === root || root_id === root),
    "GET /channels/*/posts": ({ parts: [id] }) => list(({ channel_id }) => channel_id === id),
    "POST /posts": ({ body }) => {
      const fields = newPost.parse(body);
      // The server refuses a thread under a post that is itself in one.
      if (fields.root_id && posts.get(fields.root_id)?.root_id !== "") return undefined;
      const post = publish(agent, fields);
      const message = { id: post.id, text: post.message, replyToId: undefined };
      if (!post.message.startsWith(HOST_NOTICE)) timelineAt(post.id).messages.push(message);
      return post;
    },
    "POST /users/me/typing": ({ body }) => {
      const { channel_id, parent_id } = typingCue.parse(body);
      timelineOf(parent_id || channel_id).noteTyping();
      return { status: "OK" };
    },
    "POST /reactions": ({ body }) => {
      const { post_id: messageId, emoji_name: emoji } = reaction.parse(body);
      timelineAt(messageId).reactions.set(`${messageId}/${emoji}`, { messageId, emoji });
      return { post_id: messageId, emoji_name: emoji };
    },
    "DELETE /users/*/posts/*/reactions/*": ({ parts: [, messageId, emoji] }) => {
      timelineAt(messageId).reactions.delete(`${messageId}/${emoji}`);
      return { status: "OK" };
    },
  };

  const server = await serve(answerRoutes("/api/v4", routes), (connection) => {
    connection.once("message", (data: Buffer) => {
      const { seq } = challenge.parse(JSON.parse(data.toString()));
      connection.send(JSON.stringify({ status: "OK", seq_reply: seq }));
      socket = connection;
    });
  });

  function conversation(channel_id: string, root_id = ""): Conversation {
    return {
      ...timelineOf(root_id || channel_id).seen,
      say(from, content, { at } = {}) {
        const message = render(content, {
          tag: (who) =>
            typeof who === "string" && who !== "agent"
              ? GROUP_TAGS[who]
              : `@${usernameOf(who === "agent" ? agent : who)}`,
        });
        return Promise.resolve(publish(from, { channel_id, root_id, message }, at));
      },
    };
  }

  return {
    channel: "mattermost",
    plugin: "npm:@openclaw/mattermost@2026.9.5",
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "roles",
      "everyone",
      "threads",
      "own_name",
      "reactions",
      "dated_lines",
      "quiet_typing",
    ],
    config: {
      commands: { allowFrom: { mattermost: ["*"] } },
      channels: {
        mattermost: {
          ...OPEN_ROOMS,
          baseUrl: server.url,
          botToken: newId(),
          network: { dangerouslyAllowPrivateNetwork: true },
          streaming: { mode: "off" },
          actions: { messages: true },
        },
      },
    },
    senderId: userIdOf,
    isConnected: () => socket !== undefined && socket.readyState === socket.OPEN,
    room() {
      const id = newId();
      channels.set(id, { id, type: "O", name: `room-${channels.size}`, team_id: teamId });
      return Promise.resolve({
        id,
        ...conversation(id),
        thread: (root) => Promise.resolve(conversation(id, root.id)),
      });
    },
    direct: (person) => Promise.resolve(conversation(directChannel(userIdOf(person)).id)),
    stop: () => server.stop(),
  };
}
