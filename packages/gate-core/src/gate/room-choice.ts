import { matchRoom } from "../channels/room-id.ts";
import { placeOfRoom } from "../model/place.ts";
import { fold } from "@openclaw-gates/reader";
import { CommandError, type CommandRequest } from "./command.ts";
import type { GateRuntime } from "./runtime.ts";

const MAX_NAME_WORDS = 12;

/** Without case, accents, emoji or punctuation, which nobody types from a phone. */
function plain(name: string): string {
  return (
    fold(name)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim() || name.trim()
  );
}

/** The keys of the chats that have this name or id. */
export function chatsCalled({ engine }: Pick<GateRuntime, "engine">, typed: string): string[] {
  const all = [...engine.roomNames.all()];
  // A short number is a count, and "#12" a decision.
  if (/^#?\d{1,6}$/u.test(typed)) return [];
  const byId = /[\d#!:]/u.test(typed)
    ? all.filter(([chat]) => matchRoom(typed, placeOfRoom(chat)))
    : [];
  const found =
    byId.length > 0 ? byId : all.filter(([, name]) => name !== "" && plain(name) === plain(typed));
  return found.map(([chat]) => chat);
}

/** An owner's direct chat, as far as can be told without the ledger. */
export function isOwnersChat({ engine }: GateRuntime, request: CommandRequest): boolean {
  const { place, agent, senderId, isOwner, isBot, isDirect } = request;
  if (!isOwner || isBot || !place) return false;
  return engine.isDirect(agent, place) ?? (isDirect === true || place.chat === senderId);
}

/**
 * From an owner's direct chat, a command may name a room: last, or first, with or without "in".
 * The request is then about that room, and its answer still goes to the owner.
 */
export function aimedAtRoom(runtime: GateRuntime, request: CommandRequest): CommandRequest {
  if (request.args === "" || !isOwnersChat(runtime, request)) return request;
  const words = request.args.trim().split(/\s+/u);
  for (let length = Math.min(words.length, MAX_NAME_WORDS); length > 0; length--) {
    const splits = [
      [words.slice(-length), words.slice(0, -length)],
      [words.slice(0, length), words.slice(length)],
    ] as const;
    for (const [name, rest] of splits) {
      const typed = name.join(" ");
      const whole = chatsCalled(runtime, typed);
      const [chat, other] =
        whole.length > 0 ? whole : chatsCalled(runtime, typed.replace(/^in /iu, ""));
      if (other)
        throw new CommandError(
          `Two rooms have that name. Give the id of one instead: ${chat} or ${other}`,
        );
      if (!chat) continue;
      const args = (rest.at(-1)?.toLowerCase() === "in" ? rest.slice(0, -1) : rest).join(" ");
      const roomName = runtime.engine.roomNames.labelOf(chat);
      return { ...request, args, place: placeOfRoom(chat), roomName, replyToId: undefined };
    }
  }
  return request;
}
