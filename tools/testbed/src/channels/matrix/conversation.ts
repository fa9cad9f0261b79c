import type { Person } from "../../cast.ts";
import { waitUntil, watchReplies } from "../../support/wait.ts";
import type { AgentMessage, Conversation, Posted } from "../stand-in.ts";
import type { MatrixClient } from "./client.ts";
import { messageContent, userIdOf } from "./content.ts";
import type { RoomEvent, Timeline } from "./timeline.ts";

export interface MatrixConversation extends Conversation {
  /** Posts this very content, as an app other than Element might write it. */
  post(from: Person, content: object): Promise<Posted>;
}

export interface Homeserver {
  clientOf(person: Person): Promise<MatrixClient>;
  timelineOf(roomId: string): Timeline;
}

function threadOf({ content }: RoomEvent): string | undefined {
  const relation = content["m.relates_to"];
  return relation?.rel_type === "m.thread" ? relation.event_id : undefined;
}

function editedBy({ content }: RoomEvent): string | undefined {
  const relation = content["m.relates_to"];
  return relation?.rel_type === "m.replace" ? relation.event_id : undefined;
}

function toAgentMessage({ event_id: id, content }: RoomEvent): AgentMessage {
  const relation = content["m.relates_to"];
  const replyToId = relation?.is_falling_back ? undefined : relation?.["m.in_reply_to"]?.event_id;
  return { id, text: content.body ?? "", replyToId };
}

/** A room's main timeline, or the thread under `rootId`. */
export function openConversation(
  server: Homeserver,
  roomId: string,
  rootId?: string,
): MatrixConversation {
  const events = (): RoomEvent[] => server.timelineOf(roomId).events;
  const find = (id: string): RoomEvent | undefined => events().find((each) => each.event_id === id);
  const lines = (): RoomEvent[] =>
    events().filter(
      (event) => event.type === "m.room.message" && threadOf(event) === rootId && !editedBy(event),
    );
  const isAgents = ({ sender }: RoomEvent): boolean => sender === userIdOf("agent");

  const known = new Map<string, AgentMessage>();
  function replies(): AgentMessage[] {
    for (const line of lines().filter(isAgents)) {
      if (!known.has(line.event_id)) known.set(line.event_id, toAgentMessage(line));
    }
    return [...known.values()];
  }

  /** In a thread, a line that replies to nothing points at the latest one, for apps without threads. */
  function relationTo(replyTo: Posted | undefined): object | undefined {
    if (rootId === undefined) return replyTo && { "m.in_reply_to": { event_id: replyTo.id } };
    return {
      rel_type: "m.thread",
      event_id: rootId,
      is_falling_back: replyTo === undefined,
      "m.in_reply_to": { event_id: replyTo?.id ?? lines().at(-1)?.event_id ?? rootId },
    };
  }

  const post: MatrixConversation["post"] = async (from, content) => {
    const id = await (await server.clientOf(from)).send(roomId, content);
    await waitUntil(`${from.name}'s line in ${roomId}`, () => find(id));
    return { id };
  };

  // Matrix shows typing for a whole room, whichever thread it is for.
  const earlierCues = server.timelineOf(roomId).typingCues;
  return {
    ...watchReplies(roomId, replies),
    post,
    say: (from, content, { replyTo } = {}) =>
      post(from, {
        ...messageContent(from, content, replyTo && find(replyTo.id)?.sender),
        "m.relates_to": relationTo(replyTo),
      }),
    edits: ({ id }) => events().filter((event) => editedBy(event) === id).length,
    typing: () => server.timelineOf(roomId).typingCues - earlierCues,
    reactions() {
      const here = new Set(lines().map(({ event_id: id }) => id));
      const removed = new Set(events().map(({ redacts }) => redacts));
      return events().flatMap((event) => {
        const { event_id: messageId = "", key: emoji } = event.content["m.relates_to"] ?? {};
        const isShown = isAgents(event) && here.has(messageId) && !removed.has(event.event_id);
        return isShown && emoji ? [{ messageId, emoji }] : [];
      });
    },
  };
}
