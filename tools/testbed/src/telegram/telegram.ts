import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { juno, type Person } from "../cast.ts";
import { sendJson, serve } from "../support/loopback.ts";
import { createBot, type Bot } from "./bot.ts";
import { openChat, type Chat } from "./chat.ts";
import { fileContent } from "./media.ts";
import { callMethod, paramsSchema } from "./methods.ts";
import { createRoom, type Room } from "./room.ts";

const FIRST_BOT_ID = 7_000_001;
const FIRST_GROUP_ID = -1_001_000_000_001;
const ROUTE = /^\/(?<file>file\/)?bot(?<token>[^/]+)\/(?<rest>[^?]+)/;

interface GroupOptions {
  /** For a chat that the gateway's config names in advance. A fresh id by default. */
  readonly id?: number;
  readonly title?: string;
  readonly forum?: boolean;
  /** The id of the group that this supergroup was. Calls to that id fail from now on. */
  readonly replaces?: number;
  /** The usernames of the bots in the group. All of them by default. */
  readonly bots?: readonly string[];
  /** Shows each bot's messages to the other bots. */
  readonly relayBots?: boolean;
}

/** A stand-in for Telegram's Bot API. */
export interface Telegram {
  readonly url: string;
  /** The bot with this username, created at first use. */
  bot(username: string, name?: string): Bot;
  group(options?: GroupOptions): Chat;
  /** The person's direct chat with a bot, Juno's by default. */
  dm(person: Person, bot?: string): Chat;
  stop(): Promise<void>;
}

/** A file comes as a form, whose `document` field names the part that holds it. */
async function fieldsOf(request: IncomingMessage): Promise<unknown> {
  const [type = "", body] = [request.headers["content-type"], await text(request)];
  const boundary = /^multipart\/.*boundary=(.+)$/u.exec(type)?.[1];
  if (!boundary) return JSON.parse(body || "{}");
  const parts = new Map(
    body.split(`--${boundary}`).map((part) => {
      const [, name = "", value = ""] = /name="([^"]+)"[^]*?\r\n\r\n([^]*)\r\n$/u.exec(part) ?? [];
      return [name, value];
    }),
  );
  const document = parts.get(parts.get("document")?.replace("attach://", "") ?? "");
  return { ...Object.fromEntries(parts), document };
}

export async function startTelegram(): Promise<Telegram> {
  const bots = new Map<string, Bot>();
  const groups = new Map<number | undefined, Room>();
  const directs = new Map<string, { room: Room; chat: Chat }>();

  function botNamed(username: string, name = username): Bot {
    const bot = bots.get(username) ?? createBot(FIRST_BOT_ID + bots.size, username, name);
    bots.set(username, bot);
    return bot;
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const fail = (code: number, description: string, parameters?: object): void =>
      sendJson(response, code, { ok: false, error_code: code, description, parameters });
    const {
      file,
      token,
      rest = "",
    } = ROUTE.exec(decodeURIComponent(request.url ?? ""))?.groups ?? {};
    const bot = [...bots.values()].find((each) => each.token === token);
    if (!bot) return fail(401, "Unauthorized");
    if (file) {
      const content = fileContent(rest);
      return content ? void response.end(content) : fail(404, "Not Found");
    }
    const closed = new AbortController();
    response.once("close", () => closed.abort());
    try {
      const params = paramsSchema.parse(await fieldsOf(request));
      const room =
        groups.get(params.chat_id) ?? directs.get(`${bot.username}:${params.chat_id}`)?.room;
      if (room?.upgradedTo !== undefined) {
        const description = "Bad Request: group chat was upgraded to a supergroup chat";
        return fail(400, description, { migrate_to_chat_id: room.upgradedTo });
      }
      const result = await callMethod(rest, { bot, params, room, closed: closed.signal });
      sendJson(response, 200, { ok: true, result });
    } catch (error) {
      fail(400, (error as Error).message);
    }
  }

  const server = await serve(handle);
  return {
    url: server.url,
    bot: botNamed,
    group({ id = FIRST_GROUP_ID - groups.size, title = "Casa", forum, ...options } = {}) {
      if (groups.has(id)) throw new Error(`Group ${id} exists already. Use another id.`);
      const room = createRoom(
        { id, type: "supergroup", title, ...(forum && { is_forum: true }) },
        () => options.bots?.map((username) => botNamed(username)) ?? [...bots.values()],
        options.relayBots,
      );
      groups.set(id, room);
      const former = groups.get(options.replaces);
      if (former) former.upgradedTo = id;
      return openChat(room);
    },
    dm({ id, name }, username = juno.bot) {
      const key = `${username}:${id}`;
      const known = directs.get(key);
      if (known) return known.chat;
      const room = createRoom({ id, type: "private", first_name: name }, () => [
        botNamed(username),
      ]);
      const chat = openChat(room);
      directs.set(key, { room, chat });
      return chat;
    },
    stop: () => server.stop(),
  };
}
