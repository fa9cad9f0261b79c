import { type Message, type Place, roomKey, type Services } from "@openclaw-gates/gate-core";
import { sharedCache } from "@openclaw-gates/gate-core/internal";

/** A room's first line has reached all its agents by then. */
const FIRST_LINE_MS = 10_000;
/** An agent that is busy with a turn gets its lines late. */
const BUSY_MS = 10 * 60_000;

/** `unknown`: the room is new to the gateway, and the agent's copy of its first line may yet come. */
export type Presence = "here" | "unknown" | "away";

interface Attendance {
  readonly since: number;
  /** For each agent, when the room first had a line that it has yet to get. */
  readonly behindSince: Map<string, number | undefined>;
}

const sharedRooms = sharedCache<Attendance>({
  name: "participation.presence",
  version: 1,
  bound: { max: 10_000 },
});

/** Notes that an agent got a person's line. `isFirst`: no other agent had it yet. */
export function noteCopy(services: Services, message: Message, isFirst: boolean): void {
  // A bot's author gets no copy, and an agent that hears only mentions can take no open line.
  if (message.sender.isBot || message.mentionRequired) return;
  const [rooms, key, now] = [
    sharedRooms(services.registry),
    roomKey(message.place),
    services.now(),
  ];
  const room = rooms.get(key) ?? { since: now, behindSince: new Map<string, number | undefined>() };
  rooms.set(key, room);
  if (isFirst)
    for (const [agent, since] of room.behindSince) room.behindSince.set(agent, since ?? now);
  room.behindSince.set(message.agent, undefined);
}

/** The host does not say which of its agents are in a room, so it is told from who gets the room's lines. */
export function presenceOf(services: Services, agent: string, place: Place): Presence {
  const [room, now] = [sharedRooms(services.registry).get(roomKey(place)), services.now()];
  if (room?.behindSince.has(agent))
    return now - (room.behindSince.get(agent) ?? now) < BUSY_MS ? "here" : "away";
  if (now - (room?.since ?? now) >= FIRST_LINE_MS) return "away";
  // A new thread has no agents that its chat lacks.
  const chat = place.thread === undefined ? undefined : { ...place, thread: undefined };
  return chat && presenceOf(services, agent, chat) === "away" ? "away" : "unknown";
}
