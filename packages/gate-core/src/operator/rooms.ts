import type { GateRuntime } from "../gate/runtime.ts";
import type { Mode } from "../model/decision.ts";
import { chatKey, placeOfRoom } from "../model/place.ts";
import { knownRooms, type Reader } from "../store/ledger/reader.ts";
import type { Result, ToolRequest } from "./request.ts";

const MAX_LISTED = 30;
const MODES = { enforce: "on", shadow: "only watching", off: "off" };

export interface Room {
  /** Its chat's key. */
  readonly id: string;
  readonly name: string;
  readonly mode: Mode;
}

/** The groups that the gate has heard from, the most recently active first. */
export async function readRooms(runtime: GateRuntime, ledger: Reader): Promise<Room[]> {
  const { roomNames } = runtime.engine;
  const known = (await knownRooms(ledger)).filter(({ isDirect }) => !isDirect);
  const chats = new Set([...known.map(({ place }) => chatKey(place)), ...roomNames.all().keys()]);
  return [...chats].map((id) => ({
    id,
    name: roomNames.labelOf(id),
    mode: runtime.modeAt(placeOfRoom(id)).mode,
  }));
}

/** The keys of a chat and of its threads. */
export async function roomsOfChat(ledger: Reader, chat: string): Promise<string[]> {
  const known = (await knownRooms(ledger)).filter(({ place }) => chatKey(place) === chat);
  return [...new Set([chat, ...known.map(({ room }) => room)])];
}

export async function rooms({ runtime, ledger, audience }: ToolRequest): Promise<Result> {
  const { prefix, isPrivate } = audience;
  if (!isPrivate)
    return { data: {}, lines: ["Ask that in a direct chat, since it names other rooms."] };
  const all = await readRooms(runtime, ledger);
  if (all.length === 0)
    return { data: { rooms: all }, lines: ["No group has written yet."], outcome: "nothing" };
  const lines = all
    .slice(0, MAX_LISTED)
    .map(
      ({ id, name, mode }) =>
        `- ${audience.quote(name)}: ${MODES[mode]}${name === id ? "" : `, ${audience.quote(id)}`}`,
    );
  const cut =
    all.length > MAX_LISTED ? [`Only the latest ${MAX_LISTED} of ${all.length} are listed.`] : [];
  const how = prefix.startsWith("/")
    ? `End any command with a room's name, such as ${prefix} why in Family.`
    : "--room takes a name or an id.";
  return { data: { rooms: all }, lines: [...lines, ...cut, how] };
}
