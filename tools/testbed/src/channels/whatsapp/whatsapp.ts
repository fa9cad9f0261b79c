import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { ines, mara, theo } from "../../cast.ts";
import { officialPlugin } from "../../gateway/host.ts";
import { LOOPBACK, serve } from "../../support/loopback.ts";
import { eventSocket } from "../socket.ts";
import { AGENT_NAME, ottoBot, type Room, type StandIn } from "../stand-in.ts";
import { openChat, type Chat } from "./chat.ts";
import type { Frame } from "./socket.ts";
import { jidOf, phoneOf, type Addressing, type Member, type WireMessage } from "./wire.ts";

export interface WhatsApp extends StandIn {
  room(addressing?: Addressing): Promise<Room>;
}

const MEMBERS: readonly Member[] = ["agent", mara, theo, ines, ottoBot];

const socketCall = z.object({ id: z.number(), method: z.string(), args: z.array(z.unknown()) });

/** What linking a phone leaves on disk. The gateway is that phone's seventh device. */
async function linkDevice(): Promise<string> {
  const dir = await mkdtemp(join(tmpdir(), "gates-whatsapp-"));
  const device = (addressing: Addressing): string => jidOf("agent", addressing).replace("@", ":7@");
  const me = { id: device("pn"), lid: device("lid"), name: AGENT_NAME };
  await writeFile(join(dir, "creds.json"), JSON.stringify({ me, registered: true }));
  return dir;
}

/** Baileys' `GroupMetadata`. */
function groupMetadata(id: string, addressingMode: Addressing): object {
  const participants = MEMBERS.map((who) => ({
    id: jidOf(who, addressingMode),
    ...(addressingMode === "lid" ? { phoneNumber: jidOf(who, "pn") } : { lid: jidOf(who, "lid") }),
  }));
  return { id, subject: "Casa", addressingMode, participants };
}

/** The official WhatsApp plugin's surroundings. Its socket library talks to this, never to WhatsApp. */
export async function startWhatsApp(): Promise<WhatsApp> {
  const authDir = await linkDevice();
  const chats = new Map<unknown, Chat>();
  const groups: Record<string, object> = {};

  function deliver(message: WireMessage, type = "notify"): void {
    socket.send({ event: "messages.upsert", data: { type, messages: [message] } } satisfies Frame);
  }

  function answer(method: string, [first, second, third]: unknown[]): unknown {
    if (method === "groupFetchAllParticipating") return groups;
    if (method === "groupMetadata") return groups[String(first)];
    if (method === "sendPresenceUpdate" && first === "composing") chats.get(second)?.showTyping();
    if (method !== "sendMessage") return undefined;
    const sent = chats.get(first)?.sendMessage(second, third);
    // Baileys hands the account's own messages back to it.
    if (sent) setImmediate(deliver, sent, "append");
    return sent;
  }

  const linked = MEMBERS.map((who) => ({ lid: jidOf(who, "lid"), pn: jidOf(who, "pn") }));
  const socket = eventSocket({ linked } satisfies Frame, (frame) => {
    const { id, method, args } = socketCall.parse(frame);
    socket.send({ id, result: answer(method, args) } satisfies Frame);
  });
  const server = await serve(() => Promise.reject(new Error("Only a socket.")), socket.accept);

  return {
    channel: "whatsapp",
    plugin: officialPlugin("whatsapp"),
    capabilities: [
      "direct",
      "tags",
      "others_tags",
      "other_bots",
      "everyone",
      "replies",
      "own_name",
      "reactions",
      "dated_lines",
      "quiet_typing",
    ],
    config: {
      channels: {
        whatsapp: {
          enabled: true,
          dmPolicy: "open",
          allowFrom: ["*"],
          groupPolicy: "open",
          groups: { "*": { requireMention: false } },
          accounts: { default: { authDir } },
        },
      },
    },
    env: {
      NODE_OPTIONS: `--import=${new URL("preload.ts", import.meta.url).href}`,
      OPENCLAW_WHATSAPP_WEB_SOCKET_URL: `ws://${LOOPBACK}:${server.port}`,
    },
    senderId: (person) => `+${phoneOf(person)}`,
    isConnected: (log) =>
      socket.isOpen() && log.some((line) => line.includes("Listening for WhatsApp")),
    room(addressing = "lid") {
      const id = `${120_363_000_000 + chats.size}000000@g.us`;
      const chat = openChat(id, addressing, deliver);
      chats.set(id, chat);
      groups[id] = groupMetadata(id, addressing);
      return Promise.resolve({ id, ...chat.conversation });
    },
    direct(person) {
      const chat = openChat(jidOf(person, "lid"), "lid", deliver);
      chats.set(jidOf(person, "lid"), chat).set(jidOf(person, "pn"), chat);
      return Promise.resolve(chat.conversation);
    },
    async stop() {
      await server.stop();
      await rm(authDir, { recursive: true, force: true });
    },
  };
}
