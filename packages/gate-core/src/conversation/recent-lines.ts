import { profileOf } from "../channels/profiles.ts";
import { covers, type Erasure } from "../model/erasure.ts";
import type { Message, Sender } from "../model/message.ts";
import { type Place, roomKey } from "../model/place.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { wordsOf } from "../text/transcript.ts";

const OPENING_LENGTH = 80;

/** Enough of a group's line for an owner to know it again. It is never stored. */
export interface RecentLine {
  readonly place: Place;
  readonly id?: string;
  readonly space?: string;
  readonly sender: Sender;
  readonly opening: string;
}

const sharedLines = sharedCache<RecentLine>({
  name: "recent-lines",
  version: 1,
  bound: { max: 5000 },
});

const keyOf = (room: string, id: string | undefined, at: number): string =>
  `${room} ${id ?? Math.floor(at)}`;

export function rememberLine(registry: Registry, message: Message): void {
  const { place, id, at, sender, space, isDirect, isCommand } = message;
  if (isDirect || isCommand) return;
  const words = wordsOf(message);
  // A slice would keep the whole text alive.
  const opening =
    words.length <= OPENING_LENGTH
      ? words
      : Buffer.from(`${words.slice(0, OPENING_LENGTH)}…`).toString();
  sharedLines(registry).set(keyOf(roomKey(place), id, at), { place, id, space, sender, opening });
}

export function recallLine(
  registry: Registry,
  {
    room,
    messageId,
    at,
  }: { readonly room: string; readonly messageId?: string; readonly at: Date },
): RecentLine | undefined {
  return sharedLines(registry).peek(keyOf(room, messageId, at.getTime()));
}

export function linkTo({ place, id, space }: RecentLine): string | undefined {
  return id === undefined ? undefined : profileOf(place.channel).linkTo?.(place, id, space);
}

/** The newest first. */
export function recentLines(registry: Registry): RecentLine[] {
  return [...sharedLines(registry).values()];
}

export function eraseRecentLines(registry: Registry, erasure: Erasure): void {
  const lines = sharedLines(registry);
  for (const [key, { place, sender }] of [...lines.entries()]) {
    if (covers(erasure, place, sender.id)) lines.delete(key);
  }
}
