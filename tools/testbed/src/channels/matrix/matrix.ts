import * as z from "zod";
import { ines, mara, theo, type Person } from "../../cast.ts";
import { officialPlugin } from "../../gateway/host.ts";
import { waitUntil } from "../../support/wait.ts";
import { AGENT_NAME, ottoBot, type Room, type StandIn } from "../stand-in.ts";
import { register, type MatrixClient } from "./client.ts";
import { AGENT_USERNAME, userIdOf, usernameOf } from "./content.ts";
import { openConversation, type Homeserver, type MatrixConversation } from "./conversation.ts";
import { startSynapse } from "./synapse.ts";
import { watchRooms } from "./timeline.ts";

export interface Matrix extends StandIn {
  room(): Promise<Room & MatrixConversation>;
}

const createdRoom = z.object({ room_id: z.string() });

/** The official Matrix plugin's surroundings: a real Synapse, and people who write as Element does. */
export async function startMatrix(): Promise<Matrix> {
  const synapse = await startSynapse();
  const agent = await register(synapse.url, AGENT_USERNAME, AGENT_NAME);
  const clients = new Map<number, Promise<MatrixClient>>();
  const server: Homeserver = {
    timelineOf: watchRooms(agent),
    clientOf(person) {
      const client =
        clients.get(person.id) ?? register(synapse.url, usernameOf(person), person.name);
      clients.set(person.id, client);
      return client;
    },
  };

  async function createRoom(creator: Person, settings: object): Promise<string> {
    const client = await server.clientOf(creator);
    return createdRoom.parse(await client.call("POST", "/createRoom", settings)).room_id;
  }

  // The plugin prints nothing once it listens, but it accepts an invitation: one for each start.
  const invitations = new WeakMap<object, string>();
  async function isConnected(log: readonly string[]): Promise<boolean> {
    const id = invitations.get(log);
    if (id !== undefined) return server.timelineOf(id).events.length > 0;
    invitations.set(log, await createRoom(mara, { invite: [agent.userId] }));
    return false;
  }

  return {
    channel: "matrix",
    plugin: officialPlugin("matrix"),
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
      "edits",
      "quiet_typing",
    ],
    config: {
      commands: { allowFrom: { matrix: ["*"] } },
      channels: {
        matrix: {
          enabled: true,
          homeserver: synapse.url,
          network: { dangerouslyAllowPrivateNetwork: true },
          accessToken: agent.token,
          encryption: false,
          autoJoin: "always",
          joinIntro: false,
          groupPolicy: "open",
          groupAllowFrom: ["*"],
          groups: { "*": { requireMention: false } },
          dm: { policy: "open", allowFrom: ["*"], sessionScope: "per-room" },
        },
      },
    },
    senderId: userIdOf,
    isConnected,
    async room() {
      const id = await createRoom(mara, { preset: "public_chat", name: "Casa" });
      const guests = await Promise.all([theo, ines, ottoBot].map((who) => server.clientOf(who)));
      // The agent comes last: the host takes a room of two for a direct chat.
      for (const guest of [...guests, agent]) await guest.call("POST", `/rooms/${id}/join`, {});
      return {
        id,
        ...openConversation(server, id),
        thread: (root) => Promise.resolve(openConversation(server, id, root.id)),
      };
    },
    async direct(person) {
      const settings = { preset: "trusted_private_chat", is_direct: true, invite: [agent.userId] };
      const id = await createRoom(person, settings);
      await waitUntil("the agent to join", () => server.timelineOf(id).events.length > 0);
      return openConversation(server, id);
    },
    stop: () => synapse.stop(),
  };
}
