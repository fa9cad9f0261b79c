import { createCipheriv, createHash, randomBytes } from "node:crypto";
import * as z from "zod";
import type { Person } from "../cast.ts";
import { OPEN_ROOMS } from "../gateway/config.ts";
import { freePort, LOOPBACK } from "../support/loopback.ts";
import { answerRoutes, type Routes } from "../support/routes.ts";
import { serveTls } from "../support/tls.ts";
import { AGENT_NAME, render, type Content, type Conversation, type StandIn } from "./stand-in.ts";
import { createTimelines, createTimestamps, type Timeline } from "./timeline.ts";
import { isListening, postEvent } from "./webhook.ts";

const agent: Person = { id: 3001, name: AGENT_NAME, isBot: true };
const APP_ID = "cli_standin";

/** A chat, or a thread in it. */
interface Spot {
  readonly chat_id: string;
  readonly root_id?: string;
}

interface Stored extends Spot {
  readonly message_id: string;
  readonly parent_id?: string;
  /** A message gains one when a thread grows from it. */
  thread_id?: string;
  readonly create_time: string;
  readonly msg_type: string;
  readonly body: { readonly content: string };
  readonly sender: object;
}

const outgoing = z.object({
  receive_id: z.string().default(""),
  msg_type: z.string(),
  content: z.string(),
  reply_in_thread: z.boolean().optional(),
});
const richText = z.object({
  zh_cn: z.object({ content: z.array(z.array(z.object({ text: z.string().default("") }))) }),
});
const reaction = z.object({ reaction_type: z.object({ emoji_type: z.string() }) });

const OK = { code: 0, msg: "success" };
const ok = (data: object): object => ({ ...OK, data });

const newId = (prefix: string): string => `${prefix}_${randomBytes(16).toString("hex")}`;
const openIdOf = ({ id }: Person): string => `ou_${String(id).padStart(32, "0")}`;
const threadIdOf = (root: string): string => root.replace("om_", "omt_");
const directChatOf = (openId: string): string => openId.replace("ou_", "oc_");

function compose(content: Content): { content: string; mentions: object[] } {
  const mentions: object[] = [];
  const text = render(content, {
    tag(who) {
      if (who === "everyone") return "@_all";
      if (typeof who === "string" && who !== "agent") throw new Error(`Feishu has no ${who} tag.`);
      const person = who === "agent" ? agent : who;
      const key = `@_user_${mentions.length + 1}`;
      mentions.push({ key, id: { open_id: openIdOf(person) }, name: person.name });
      return key;
    },
  });
  return { content: JSON.stringify({ text }), mentions };
}

/** Encrypts and signs an event, as Feishu does for an app that has an Encrypt Key. */
function seal(event: object, key: string): [body: string, headers: Record<string, string>] {
  const iv = randomBytes(16);
  const cipher = createCipheriv("aes-256-cbc", createHash("sha256").update(key).digest(), iv);
  const sealed = Buffer.concat([iv, cipher.update(JSON.stringify(event)), cipher.final()]);
  const body = JSON.stringify({ encrypt: sealed.toString("base64") });
  const [timestamp, nonce] = [String(Math.floor(Date.now() / 1000)), newId("nonce")];
  const signature = createHash("sha256").update(timestamp + nonce + key + body);
  return [
    body,
    {
      "x-lark-request-timestamp": timestamp,
      "x-lark-request-nonce": nonce,
      "x-lark-signature": signature.digest("hex"),
    },
  ];
}

/** Feishu's Open API, as a private deployment serves it, with events sent to a webhook. */
export async function startFeishu(): Promise<StandIn> {
  const timelineOf = createTimelines("Feishu");
  const now = createTimestamps();
  const [encryptKey, token] = [newId("key"), newId("token")];
  const webhookPort = await freePort();
  const webhook = `http://${LOOPBACK}:${webhookPort}/feishu/events`;
  const messages = new Map<string, Stored>();
  const openedThreads = new Set<string>();
  const names = new Map<string, string>();

  /** The plugin answers a reply in a new thread. Until a test opens it, that counts as the room. */
  function timelineAt(messageId: string): Timeline {
    const { chat_id = "", root_id = "", thread_id } = messages.get(messageId) ?? {};
    return timelineOf(thread_id && openedThreads.has(root_id) ? root_id : chat_id);
  }

  function store(
    from: Person,
    place: Partial<Stored> & Spot,
    type: string,
    content: string,
    at = now(),
  ): Stored {
    const sender = from.isBot
      ? { id: APP_ID, id_type: "app_id", sender_type: "app" }
      : { id: openIdOf(from), id_type: "open_id", sender_type: "user" };
    const fresh = { message_id: newId("om"), create_time: String(at), msg_type: type };
    const message = { ...place, ...fresh, sender, body: { content } };
    messages.set(message.message_id, message);
    names.set(openIdOf(from), from.name);
    return message;
  }

  /** Every line of a thread has the root as its parent. A reply keeps the root of its chain. */
  function under(parent: Stored, inThread = false): Partial<Stored> & Spot {
    const { chat_id, message_id, root_id = message_id } = parent;
    if (!inThread && !parent.thread_id) return { chat_id, root_id, parent_id: message_id };
    const root = parent.thread_id?.replace("omt_", "om_") ?? message_id;
    return { chat_id, root_id: root, parent_id: root, thread_id: threadIdOf(root) };
  }

  function send(body: unknown, replyToId?: string): object {
    const { receive_id, msg_type, content, reply_in_thread } = outgoing.parse(body);
    const parent = messages.get(replyToId ?? "");
    const place = parent ? under(parent, reply_in_thread) : { chat_id: directChatOf(receive_id) };
    const message = store(agent, place, msg_type, content);
    const lines = richText.parse(JSON.parse(content)).zh_cn.content;
    const text = lines.map((line) => line.map((part) => part.text).join("")).join("\n");
    timelineAt(message.message_id).messages.push({ id: message.message_id, text, replyToId });
    return message;
  }

  const routes: Routes = {
    "POST /auth/v3/tenant_access_token/internal": () => ({
      ...OK,
      tenant_access_token: token,
      expire: 7200,
    }),
    "GET /bot/v3/info": () => ({ ...OK, bot: { open_id: openIdOf(agent), app_name: agent.name } }),
    "POST /bot/v1/openclaw_bot/ping": () => OK,
    "GET /bot/v3/bots/basic_batch": ({ query }) => {
      const id = query.get("bot_ids") ?? "";
      return ok({ bots: { [id]: { name: names.get(id) } } });
    },
    "GET /contact/v3/users/*": ({ parts: [id] }) => ok({ user: { name: names.get(id) } }),
    "GET /im/v1/chats/*": () => ok({ name: "Family", chat_mode: "group", chat_type: "private" }),
    "GET /im/v1/messages/*": ({ parts: [id] }) => ok({ items: [messages.get(id)] }),
    "GET /im/v1/messages": ({ query }) =>
      ok({
        items: [...messages.values()].filter(
          (each) => each.thread_id === query.get("container_id"),
        ),
      }),
    "POST /im/v1/messages": ({ body }) => ok(send(body)),
    "POST /im/v1/messages/*/reply": ({ parts: [id], body }) => ok(send(body, id)),
    "POST /im/v1/messages/*/reactions": ({ parts: [messageId], body }) => {
      const emoji = reaction.parse(body).reaction_type.emoji_type;
      const reaction_id = newId("reaction");
      // Feishu has no typing cue, so the plugin shows this emoji.
      if (emoji === "Typing") timelineAt(messageId).noteTyping();
      timelineAt(messageId).reactions.set(reaction_id, { messageId, emoji });
      return ok({ reaction_id });
    },
    "DELETE /im/v1/messages/*/reactions/*": ({ parts: [messageId, id] }) => {
      timelineAt(messageId).reactions.delete(id);
      return OK;
    },
  };

  // The plugin takes only an https address for `domain`.
  const server = await serveTls(answerRoutes("/open-apis", routes));

  function conversation(chat_id: string, chat_type: string, root?: Stored): Conversation {
    return {
      ...timelineOf(root?.message_id ?? chat_id).seen,
      async say(from, content, { replyTo, at } = {}) {
        const words = compose(content);
        const parent = root ?? messages.get(replyTo?.id ?? "");
        const place = parent ? under(parent, root !== undefined) : { chat_id };
        const { message_id, create_time } = store(from, place, "text", words.content, at);
        const header = { event_id: newId("ev"), event_type: "im.message.receive_v1", token };
        const event = {
          sender: {
            sender_id: { open_id: openIdOf(from) },
            sender_type: from.isBot ? "bot" : "user",
          },
          message: { ...place, ...words, message_id, create_time, chat_type, message_type: "text" },
        };
        await postEvent(webhook, ...seal({ schema: "2.0", header, event }, encryptKey));
        return { id: message_id };
      },
    };
  }

  return {
    channel: "feishu",
    plugin: "npm:@openclaw/feishu@2026.9.5",
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "everyone",
      "replies",
      "threads",
      "bot_flag",
      "own_name",
      "reactions",
      "dated_lines",
      "quiet_typing",
    ],
    config: {
      commands: { allowFrom: { feishu: ["*"] } },
      channels: {
        feishu: {
          ...OPEN_ROOMS,
          appId: APP_ID,
          appSecret: newId("secret"),
          domain: server.url,
          connectionMode: "webhook",
          webhookHost: LOOPBACK,
          webhookPort,
          encryptKey,
          verificationToken: token,
          allowBots: true,
          groupSessionScope: "group_topic",
          renderMode: "raw",
        },
      },
    },
    env: { NODE_EXTRA_CA_CERTS: server.certificateFile },
    senderId: openIdOf,
    isConnected: () => isListening(webhook),
    room() {
      const id = newId("oc");
      return Promise.resolve({
        id,
        ...conversation(id, "group"),
        thread(line) {
          const root = messages.get(line.id);
          if (root) root.thread_id = threadIdOf(line.id);
          openedThreads.add(line.id);
          return Promise.resolve(conversation(id, "group", root));
        },
      });
    },
    direct: (person) => Promise.resolve(conversation(directChatOf(openIdOf(person)), "p2p")),
    stop: () => server.stop(),
  };
}
