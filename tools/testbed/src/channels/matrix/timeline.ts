import * as z from "zod";
import type { MatrixClient } from "./client.ts";

const roomEvent = z.object({
  type: z.string(),
  event_id: z.string(),
  sender: z.string(),
  redacts: z.string().optional(),
  content: z.object({
    body: z.string().optional(),
    "m.relates_to": z
      .object({
        rel_type: z.string().optional(),
        event_id: z.string().optional(),
        key: z.string().optional(),
        is_falling_back: z.boolean().optional(),
        "m.in_reply_to": z.object({ event_id: z.string() }).optional(),
      })
      .optional(),
  }),
});

const notice = z.object({ content: z.object({ user_ids: z.array(z.string()).default([]) }) });

const joinedRoom = z.object({
  timeline: z.object({ events: z.array(roomEvent) }),
  ephemeral: z.object({ events: z.array(notice) }),
});

const batch = z.object({
  next_batch: z.string(),
  rooms: z.object({ join: z.record(z.string(), joinedRoom).default({}) }).prefault({}),
});

const FILTER = JSON.stringify({
  room: { timeline: { limit: 1000 }, ephemeral: { types: ["m.typing"] } },
});

export type RoomEvent = z.output<typeof roomEvent>;

/** What has happened in one room. */
export interface Timeline {
  readonly events: RoomEvent[];
  typingCues: number;
}

/** Follows every room of an account, as a second app of its would, until the server ends. */
export function watchRooms(client: MatrixClient): (roomId: string) => Timeline {
  const timelines = new Map<string, Timeline>();
  let failure: unknown;

  function timelineOf(roomId: string): Timeline {
    const timeline = timelines.get(roomId) ?? { events: [], typingCues: 0 };
    timelines.set(roomId, timeline);
    return timeline;
  }

  async function follow(): Promise<never> {
    const query = new URLSearchParams({ filter: FILTER, timeout: "30000" });
    for (;;) {
      const news = batch.parse(await client.call("GET", `/sync?${query.toString()}`));
      query.set("since", news.next_batch);
      for (const [roomId, { timeline, ephemeral }] of Object.entries(news.rooms.join)) {
        const known = timelineOf(roomId);
        known.events.push(...timeline.events);
        known.typingCues += ephemeral.events.filter(({ content }) =>
          content.user_ids.includes(client.userId),
        ).length;
      }
    }
  }
  follow().catch((error: unknown) => (failure = error));

  return (roomId) => {
    // Or a room that is no longer watched would pass for a quiet one.
    if (failure) throw new Error("Lost the homeserver's timeline.", { cause: failure });
    return timelineOf(roomId);
  };
}
