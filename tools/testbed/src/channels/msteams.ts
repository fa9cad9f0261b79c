import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import * as z from "zod";
import type { Person } from "../cast.ts";
import { freePort, LOOPBACK, sendJson, serve } from "../support/loopback.ts";
import { AGENT_NAME, render, type Content, type Conversation, type StandIn } from "./stand-in.ts";
import { createTimelines, createTimestamps, uuidOf, type Timeline } from "./timeline.ts";
import { isListening, postEvent } from "./webhook.ts";

const APP_ID = uuidOf(3001);
const TENANT_ID = uuidOf(9000);
const TEAM_ID = "19:family@thread.tacv2";
const agent = { id: `28:${APP_ID}`, name: AGENT_NAME };

/** The plugin takes no other host in an activity. Its test mode sends the calls for it to loopback. */
const SERVICE_URL = "https://smba.trafficmanager.net/teams/";

const GROUP_TAGS = { agent_role: "Assistants", role: "Designers", everyone: "General" };

const ACTIVITIES = /\/v3\/conversations\/([^/;]+)(?:;messageid=(\d+))?\/activities/u;
/** The SDK begins an answer with a placeholder, which Teams shows as a quote. */
const QUOTE = /^<quoted [^>]*>\s*/u;
const sentActivity = z.object({ type: z.string(), text: z.string().default("") });

function accountOf({ id, name }: Person): { id: string; name: string; aadObjectId: string } {
  return { id: `29:${id}`, name, aadObjectId: uuidOf(id) };
}

function compose(content: Content): { text: string; entities: object[] } {
  const entities: object[] = [];
  const text = render(content, {
    code: String,
    tag(who) {
      const mentioned =
        typeof who === "object"
          ? accountOf(who)
          : who === "agent"
            ? agent
            : { id: who, name: GROUP_TAGS[who] };
      const tag = `<at>${mentioned.name}</at>`;
      entities.push({ type: "mention", text: tag, mentioned });
      return tag;
    },
  });
  return { text, entities };
}

/**
 * The plugin's own test mode, which its package ships: it listens on loopback alone, asks Microsoft
 * for no token or key, and hands the Teams SDK a client that calls this connector.
 */
function testModeEnv(connectorUrl: string): Record<string, string> {
  const part = (claims: object): string =>
    Buffer.from(JSON.stringify(claims)).toString("base64url");
  const botToken = `${part({ alg: "none" })}.${part({ appid: APP_ID, tid: TENANT_ID })}.`;
  const settings = JSON.stringify({ connectorUrl, nonce: randomUUID(), botToken });
  const source = `globalThis[Symbol.for("openclaw.msteams.privateQaRuntime")] = ${settings};`;
  return {
    OPENCLAW_BUILD_PRIVATE_QA: "1",
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}`,
  };
}

/** The Bot Framework's connector for Teams. A room is a channel of one team. */
export async function startTeams(): Promise<StandIn> {
  const timelineOf = createTimelines("Teams");
  const nextTimestamp = createTimestamps();
  const port = await freePort();
  const webhook = `http://${LOOPBACK}:${port}/api/messages`;
  const roots = new Map<string, string>();
  const openedThreads = new Set<string>();

  /** Each post of a channel begins a thread. Until a test opens it, its answers count as the room's. */
  function timelineAt(conversationId: string, root = ""): Timeline {
    return timelineOf(openedThreads.has(root) ? root : conversationId);
  }

  const server = await serve(async (request, response) => {
    const [, conversationId, root] = ACTIVITIES.exec(decodeURIComponent(request.url ?? "")) ?? [];
    // Given the team's `aadGroupId`, the plugin would call Microsoft Graph, which no setting redirects.
    if (conversationId === undefined) return sendJson(response, 200, { id: TEAM_ID });
    const { type, text } = sentActivity.parse(await json(request));
    const id = String(nextTimestamp());
    const timeline = timelineAt(conversationId, root);
    if (root) roots.set(id, root);
    if (type === "typing") timeline.noteTyping();
    else timeline.messages.push({ id, text: text.replace(QUOTE, ""), replyToId: undefined });
    sendJson(response, 201, { id });
  });

  function conversation(conversationId: string, root?: string): Conversation {
    const isChannel = conversationId.endsWith("@thread.tacv2");
    return {
      ...timelineAt(conversationId, root).seen,
      async say(from, content, { at = nextTimestamp() } = {}) {
        const id = String(at);
        const activity = {
          ...compose(content),
          type: "message",
          id,
          timestamp: new Date(at).toISOString(),
          channelId: "msteams",
          serviceUrl: SERVICE_URL,
          from: accountOf(from),
          recipient: agent,
          conversation: {
            id: isChannel ? `${conversationId};messageid=${root ?? id}` : conversationId,
            conversationType: isChannel ? "channel" : "personal",
            tenantId: TENANT_ID,
          },
          channelData: {
            tenant: { id: TENANT_ID },
            ...(isChannel && { team: { id: TEAM_ID }, channel: { id: conversationId } }),
          },
        };
        await postEvent(webhook, JSON.stringify(activity), { authorization: "Bearer stand-in" });
        return { id };
      },
    };
  }

  return {
    channel: "msteams",
    plugin: "npm:@openclaw/msteams@2026.9.5",
    capabilities: [
      "direct",
      "tags",
      "threads",
      "answers_in_threads",
      "dated_lines",
      "quiet_typing",
    ],
    config: {
      commands: { allowFrom: { msteams: ["*"] } },
      channels: {
        msteams: {
          enabled: true,
          appId: APP_ID,
          appPassword: randomUUID(),
          tenantId: TENANT_ID,
          webhook: { port },
          dmPolicy: "open",
          allowFrom: ["*"],
          groupPolicy: "open",
          requireMention: false,
          replyStyle: "thread",
          streaming: { mode: "off" },
        },
      },
    },
    env: testModeEnv(server.url),
    senderId: ({ id }) => uuidOf(id),
    isConnected: () => isListening(webhook),
    room() {
      const id = `19:${randomUUID().replaceAll("-", "")}@thread.tacv2`;
      return Promise.resolve({
        id,
        ...conversation(id),
        thread(line) {
          const root = roots.get(line.id) ?? line.id;
          openedThreads.add(root);
          return Promise.resolve(conversation(id, root));
        },
      });
    },
    direct: (person) => Promise.resolve(conversation(`a:${person.id}`)),
    stop: () => server.stop(),
  };
}
