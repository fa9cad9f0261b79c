import { chatsCalled } from "../gate/room-choice.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { chatKey, placeOfRoom, roomKey } from "../model/place.ts";
import type { Setting } from "../gate/past-decision.ts";
import type { ToolRequest } from "./request.ts";

/** Safe to paste, whatever a group has named itself. */
export function shellWord(word: string): string {
  return /^[\w:.,/@=+-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** A name that can be typed and stands for this chat alone, else its id. */
function typedRoom(runtime: GateRuntime, chat: string): string {
  const name = runtime.engine.roomNames
    .labelOf(chat)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  const found = chatsCalled(runtime, name);
  return found.length === 1 && found[0] === chat && runtime.engine.roomNames.all().get(chat)
    ? name
    : chat;
}

/** A subcommand about a room, as this reader would type it. */
export function commandFor(
  {
    runtime,
    audience,
    place,
    isInOwnChat,
    roomName,
  }: Pick<ToolRequest, "runtime" | "audience" | "place" | "isInOwnChat" | "roomName">,
  room: string,
  words: readonly string[],
): string {
  const chat = chatKey(placeOfRoom(room));
  if (!audience.prefix.startsWith("/"))
    return [audience.prefix, ...[...words, "--room", chat].map(shellWord)].join(" ");
  const isHere = place && !isInOwnChat && roomName === undefined && roomKey(place) === room;
  return [audience.prefix, ...words, ...(isHere ? [] : ["in", typedRoom(runtime, chat)])].join(" ");
}

/** The subcommand that makes a setting. */
export function settingWords({ key, value, isCommand }: Setting): string[] {
  return isCommand ? [key, value] : ["set", key, value];
}
