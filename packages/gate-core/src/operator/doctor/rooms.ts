import * as z from "zod";
import { IN_GROUPS } from "../../channels/profile.ts";
import { profileOf } from "../../channels/profiles.ts";
import type { Check } from "../../gate/gate.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { chatKey, roomKey } from "../../model/place.ts";
import { matchRoom } from "../../channels/room-id.ts";
import { type KnownRoom, knownRooms, total } from "../../store/ledger/reader.ts";
import { inTerminal } from "../details.ts";
import { readTraffic } from "../figures.ts";
import type { ToolRequest } from "../request.ts";
import { count } from "../wording.ts";

/** Fewer may simply be on their way to the gate. */
const MIN_UNASKED = 3;
const MIN_MENTIONS = 5;
const MAX_NAMED = 5;

/** Room ids for those who may read them. A group learns only of itself, and how many others there are. */
function nameRooms(
  { audience, place, runtime }: ToolRequest,
  rooms: readonly { room: string }[],
): string {
  const ids = rooms.map(({ room }) => room);
  const own = place ? [roomKey(place), chatKey(place)] : [];
  const named = audience.isPrivate
    ? ids.slice(0, MAX_NAMED).map((id) => audience.quote(runtime.engine.roomNames.labelOf(id)))
    : ids
        .filter((id) => own.includes(id))
        .slice(0, 1)
        .map(() => "this room");
  const rest = ids.length - named.length;
  return [...named, ...(rest > 0 ? [count(rest, "other room")] : [])].join(", ");
}

/** Whether the host asks the gate about the messages that it receives. */
export async function checkHook(request: ToolRequest): Promise<Check> {
  const { ledger, selection, runtime, where } = request;
  const { seen, judged } = await readTraffic(ledger, selection);
  const bypassed = (await knownRooms(ledger, selection)).filter((it) => it.unasked >= MIN_UNASKED);
  const counts = `${count(seen)} seen, ${count(judged)} judged in ${where}.`;
  if (bypassed.length > 0) {
    const unasked = bypassed.reduce((soFar, room) => soFar + room.unasked, 0);
    const rooms = nameRooms(request, bypassed);
    return {
      name: "hook",
      status: "fail",
      summary: `OpenClaw did not show the gate the last ${count(unasked, "message")} in ${rooms} (${count(seen)} seen, ${count(judged)} judged).`,
      step: "Take back any limit on the agent's permissions or tools that was set for that chat.",
      detail: `${counts} The host did not ask the gate about the last ${count(unasked, "message")} in ${rooms}.`,
      fix: `The host skips reply_dispatch in a session with a restricted permission mode or tool overrides, and when another plugin claims a message first: lift those. openclaw plugins inspect ${runtime.gate.id} --runtime must list the hook.`,
    };
  }
  return { name: "hook", status: "ok", detail: counts };
}

async function checkDelivery(request: ToolRequest, groups: readonly KnownRoom[]): Promise<Check[]> {
  const traffic = await request.ledger.query(
    z.object({ room: z.string(), channel: z.string(), asked: total }),
    `SELECT channel || ':' || chat AS room, channel, sum(asked) AS asked
      FROM rooms JOIN traffic USING (room) WHERE NOT is_direct
      GROUP BY 1 HAVING sum(asked) >= ${MIN_MENTIONS} AND sum(mentions) = sum(asked)
        AND NOT max(mention_required)`,
  );
  const selected = new Set(groups.map(({ place }) => chatKey(place)));
  const chats = traffic.filter(({ room }) => selected.has(room));
  if (chats.length === 0) return [];
  const fixes = chats.map(({ channel }) => profileOf(channel).deliveryFix);
  const rooms = nameRooms(request, chats);
  const detail = `Only mentions have ever arrived from ${rooms}, so the platform may be holding other lines back.`;
  const summary = `In ${rooms} the agent has only ever had messages that tag it. The chat app may be keeping the others from it.`;
  return [
    { name: "delivery", status: "warn", summary, detail, fix: [...new Set(fixes)].join(" ") },
  ];
}

function checkRoomIds(request: ToolRequest, rooms: readonly KnownRoom[]): Check[] {
  const { runtime, audience } = request;
  const ids = [...new Set(runtime.logic.roomIds)].map((room) => ({ room }));
  if (ids.length === 0 || rooms.length === 0) return [];
  const unmatched = ids.filter(
    ({ room }) =>
      !rooms.some(({ place }) => matchRoom(room, runtime.engine.roomNames.withFormerId(place))),
  );
  const name = "room ids";
  if (unmatched.length === 0) return [{ name, status: "ok", detail: "Each matches a room." }];
  const which = audience.isPrivate ? nameRooms(request, unmatched) : count(unmatched.length, "id");
  const known = nameRooms(request, rooms);
  return [
    {
      name,
      status: "warn",
      summary:
        "The gate's config names a room from which no message has come, so its id may be misspelt.",
      detail: `No message has come from ${which} in the gate's config.`,
      fix: `Correct the spelling in plugins.entries.${runtime.gate.id}.config, unless the room is just quiet. Messages have come from ${known}.`,
    },
  ];
}

function mentionSettingOf(channel: string): string {
  return `channels.${channel}.${profileOf(channel).mentionSetting ?? IN_GROUPS}`;
}

/** What the rooms' traffic says about the host's and the platforms' settings. */
export async function checkRooms(request: ToolRequest): Promise<Check[]> {
  const { ledger, selection, runtime } = request;
  const idChecks = checkRoomIds(request, await knownRooms(ledger));
  if (!runtime.kind.followsRoom) return idChecks;
  const groups = (await knownRooms(ledger, selection)).filter(({ isDirect }) => !isDirect);
  const gated = groups.filter((it) => it.mentionRequired);
  const isAskedThere = gated.some(({ room }) => request.place && room === roomKey(request.place));
  const gating: Check = {
    name: "mention gating",
    // Beside rooms that are open, such a room is the owner's choice, unless they ask from it.
    status: gated.length < groups.length && !isAskedThere ? "ok" : "warn",
    summary: `In ${nameRooms(request, gated)} the agent hears only messages that tag it, so the gate has nothing to do.`,
    step: inTerminal(`${terminalPrefix(runtime.gate)} setup`),
    detail: `The host drops unmentioned lines from ${nameRooms(request, gated)}, so the gate has nothing to decide there.`,
    fix: `Set ${[...new Set(gated.map(({ place }) => mentionSettingOf(place.channel)))].join(" or ")} to false.`,
  };
  return [
    ...(gated.length > 0 ? [gating] : []),
    ...(await checkDelivery(request, groups)),
    ...idChecks,
  ];
}
