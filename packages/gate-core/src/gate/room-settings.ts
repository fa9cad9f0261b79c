import { LRUCache } from "lru-cache";
import * as z from "zod";
import { roomOverrides } from "../channels/room-id.ts";
import type { Place } from "../model/place.ts";
import type { ScopedState } from "../store/scoped-state.ts";
import { parseJson } from "../text/json.ts";

/** All of a room's keys are one setting, so that a message costs one lookup. */
const SETTING = "room";
const NONE = {};

const storedKeys = z.record(z.string(), z.unknown());
const parsed = new LRUCache<string, z.output<typeof storedKeys>>({ max: 500 });

/** What `set` has stored for exactly this thread or chat. `null` switches a key of the config off. */
export function keysSetAt(settings: ScopedState, place: Place): Readonly<Record<string, unknown>> {
  const found = settings.resolve(SETTING, place);
  if (found?.scope !== (place.thread === undefined ? "session" : "thread")) return NONE;
  let keys = parsed.get(found.value);
  if (!keys) parsed.set(found.value, (keys = storedKeys.catch({}).parse(parseJson(found.value))));
  return keys;
}

/** `undefined` takes the key back. The value must have passed the config's schema. */
export function storeKey(settings: ScopedState, place: Place, key: string, value: unknown): void {
  settings.set(
    SETTING,
    JSON.stringify({ ...keysSetAt(settings, place), [key]: value }),
    place,
    "thread",
  );
}

/** A place's entry under `rooms`, with what owners have `set` for its chat and its thread on top. */
export function roomSettings<Settings extends object>(
  rooms: Readonly<Record<string, Settings>>,
  settings: ScopedState,
  place: Place,
): Partial<Settings> {
  const configured = roomOverrides(rooms, place);
  if (!settings.resolve(SETTING, place)) return configured;
  const chat =
    place.thread === undefined ? NONE : keysSetAt(settings, { ...place, thread: undefined });
  return { ...configured, ...chat, ...keysSetAt(settings, place) };
}
