import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";
import type { Person } from "../cast.ts";
import { OPEN_ROOMS } from "../gateway/config.ts";
import { officialPlugin } from "../gateway/host.ts";
import { sendJson, serve } from "../support/loopback.ts";
import { AGENT_NAME, render, type Content, type Conversation, type StandIn } from "./stand-in.ts";
import { createTimelines, createTimestamps, uuidOf } from "./timeline.ts";

const agent: Person = { id: 3001, name: AGENT_NAME };

/** Stands in the text for each mention, which a list beside it explains. */
const MENTION_MARK = "\uFFFC";

const rpcRequest = z.object({
  id: z.unknown(),
  method: z.string(),
  params: z
    .object({
      groupId: z.string(),
      groupIds: z.array(z.string()),
      recipient: z.array(z.string()),
      recipients: z.array(z.string()),
      message: z.string(),
      quoteTimestamp: z.number(),
      targetTimestamp: z.number(),
      emoji: z.string(),
      remove: z.boolean(),
      stop: z.boolean(),
    })
    .partial()
    .default({}),
});

const AGENT_NUMBER = "+15550003001";

/** People hide their number unless they choose otherwise. The daemon knows its own. */
function numberOf(person: Person): string | null {
  return person === agent ? AGENT_NUMBER : null;
}

function compose(content: Content): { message: string; mentions: object[] } {
  const tagged: Person[] = [];
  const message = render(content, {
    tag(who) {
      if (typeof who === "string" && who !== "agent") throw new Error(`Signal has no ${who} tag.`);
      tagged.push(who === "agent" ? agent : who);
      return MENTION_MARK;
    },
  });
  const starts = [...message.matchAll(new RegExp(MENTION_MARK, "gu"))].map(({ index }) => index);
  const mentions = tagged.map((person, index) => ({
    number: numberOf(person),
    uuid: uuidOf(person.id),
    start: starts[index],
    length: 1,
  }));
  return { message, mentions };
}

/** The HTTP daemon of signal-cli: JSON-RPC for what the agent does, and a stream of what it hears. */
export async function startSignal(): Promise<StandIn> {
  const timelineOf = createTimelines("Signal");
  const nextTimestamp = createTimestamps();
  const quotes = new Map<string, object>();
  let events: ServerResponse | undefined;

  function store(author: Person, text: string, id = nextTimestamp()): number {
    const authorUuid = uuidOf(author.id);
    quotes.set(String(id), { id, author: numberOf(author) ?? authorUuid, authorUuid, text });
    return id;
  }

  function call({ method, params }: z.output<typeof rpcRequest>): object {
    const { groupId, groupIds, recipient, recipients, message: text = "", emoji = "" } = params;
    const timeline = timelineOf(groupId ?? (groupIds ?? recipient ?? recipients)?.[0] ?? "");
    if (method === "sendTyping" && !params.stop) timeline.noteTyping();
    if (method === "sendReaction") {
      const messageId = String(params.targetTimestamp);
      if (params.remove) timeline.reactions.delete(messageId);
      else timeline.reactions.set(messageId, { messageId, emoji });
    }
    if (method !== "send") return {};
    const timestamp = store(agent, text);
    const replyToId = params.quoteTimestamp?.toString();
    timeline.messages.push({ id: String(timestamp), text, replyToId });
    return { timestamp, results: [{ type: "SUCCESS" }] };
  }

  const server = await serve(async (request, response) => {
    if (request.url?.startsWith("/api/v1/events")) {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      events = response;
    } else if (request.url === "/api/v1/rpc") {
      const rpc = rpcRequest.parse(await json(request));
      sendJson(response, 200, { jsonrpc: "2.0", id: rpc.id, result: call(rpc) });
    } else response.writeHead(request.url === "/api/v1/check" ? 200 : 404).end();
  });

  function conversation(id: string, groupInfo?: object): Conversation {
    return {
      ...timelineOf(id).seen,
      say(from, content, { replyTo, at } = {}) {
        const words = compose(content);
        const timestamp = store(from, words.message, at);
        const envelope = {
          sourceNumber: numberOf(from),
          sourceUuid: uuidOf(from.id),
          sourceName: from.name,
          timestamp,
          dataMessage: { ...words, timestamp, groupInfo, quote: replyTo && quotes.get(replyTo.id) },
        };
        const data = JSON.stringify({ envelope, account: AGENT_NUMBER });
        events?.write(`event:receive\ndata:${data}\n\n`);
        return Promise.resolve({ id: String(timestamp) });
      },
    };
  }

  return {
    channel: "signal",
    plugin: officialPlugin("signal"),
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "replies",
      "reactions",
      "dated_lines",
      "quiet_typing",
    ],
    config: {
      commands: { allowFrom: { signal: ["*"] } },
      channels: {
        signal: {
          ...OPEN_ROOMS,
          groupAllowFrom: ["*"],
          account: AGENT_NUMBER,
          accountUuid: uuidOf(agent.id),
          transport: { kind: "external-native", url: server.url },
        },
      },
    },
    senderId: ({ id }) => `uuid:${uuidOf(id)}`,
    isConnected: () => events?.destroyed === false,
    room() {
      const id = randomBytes(32).toString("base64");
      const groupInfo = { groupId: id, groupName: "Family", type: "DELIVER" };
      return Promise.resolve({ id, ...conversation(id, groupInfo) });
    },
    direct: (person) => Promise.resolve(conversation(uuidOf(person.id))),
    stop: () => server.stop(),
  };
}
