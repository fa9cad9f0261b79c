import * as z from "zod";
import type { ChannelAccount, Trap } from "./reading.ts";

const list = z.array(z.unknown()).default([]);
const roomMap = z.record(
  z.string(),
  z.object({
    enabled: z.boolean().default(true),
    requireMention: z.boolean().optional(),
    autoReply: z.boolean().optional(),
    users: list,
  }),
);
const settings = z.object({
  groupPolicy: z.string().optional(),
  groupAllowFrom: list,
  groups: roomMap.optional(),
  rooms: roomMap.optional(),
  dangerouslyAllowNameMatching: z.boolean().optional(),
});

const ROOM_KEY = /^(?:matrix:)?(?:room:|channel:)?[!#]|^\*$/u;

export function matrixTraps({ config }: Pick<ChannelAccount, "config">): Trap[] {
  const own = settings.parse(config);
  if (own.groupPolicy === "disabled") return [];
  const rooms = Object.entries(own.groups ?? own.rooms ?? {}).filter(([, room]) => room.enabled);
  const key = `channels.matrix.${own.rooms && !own.groups ? "rooms" : "groups"}`;
  const open = rooms.filter(([, room]) => room.autoReply ?? room.requireMention === false);
  const traps: Trap[] = [];

  if (!own.dangerouslyAllowNameMatching && rooms.some(([id]) => !ROOM_KEY.test(id.trim()))) {
    traps.push({
      problem: "A room is listed by its name, so the host ignores its settings.",
      fix: `Matrix: in ${key}, use the room's address (#family:example.org) or its id, which begins with "!". Element shows the id under Room settings, Advanced.`,
    });
  }
  if (rooms.some(([, room]) => room.autoReply === false && room.requireMention === false)) {
    traps.push({
      problem: "A room has autoReply: false, which overrules its requireMention: false.",
      fix: `Matrix: remove autoReply from that room in ${key}.`,
    });
  }
  const isSilentOnIt = rooms.some(
    ([, room]) => (room.autoReply ?? room.requireMention) === undefined,
  );
  if (isSilentOnIt && open.some(([id]) => id === "*")) {
    traps.push({
      problem: `A room with an entry of its own takes nothing from "*", so only mentions arrive from it.`,
      fix: `Matrix: add requireMention: false to each room's own entry in ${key}.`,
    });
  }
  if (own.groupAllowFrom.length === 0 && open.some(([, room]) => room.users.length === 0)) {
    traps.push({
      problem:
        "Nobody is allowed to give commands in rooms, so the host drops them with no answer.",
      fix: `Matrix: list the user ids (@mara:example.org) of those who may in channels.matrix.groupAllowFrom. Unless groupPolicy is "open", list everybody whom the agent should hear.`,
    });
  }
  return traps;
}
