import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { roomOverrides } from "../channels/room-id.ts";
import type { Place } from "../model/place.ts";
import type { ScopedState } from "../store/scoped-state.ts";
import { parseJson } from "../text/json.ts";

/** All of a room's keys are one setting, so that a message costs one lookup. */
const SETTING = "room";
const MODE = "mode";
const EARLIER = "earlier";
const MAX_CHANGES = 20;
const NONE = {};

const changes = z.array(z.object({ key: z.string(), value: z.unknown().optional() })).catch([]);
/** Without a value, the key follows the gate's config. */
type Change = z.output<typeof changes>[number];

const storedKeys = z.record(z.string(), z.unknown());
const parsed = new LRUCache<string, z.output<typeof storedKeys>>({ max: 500 });

function ownSetting(settings: ScopedState, place: Place, name: string): string | undefined {
  const found = settings.resolve(name, place);
  const scope = place.thread === undefined ? "session" : "thread";
  return found?.scope === scope ? found.value : undefined;
}

/** What `set` has stored for exactly this thread or chat. `null` switches a key of the config off. */
function keysSetAt(settings: ScopedState, place: Place): Readonly<Record<string, unknown>> {
  const stored = ownSetting(settings, place, SETTING);
  if (stored === undefined) return NONE;
  let keys = parsed.get(stored);
  if (!keys) parsed.set(stored, (keys = storedKeys.catch({}).parse(parseJson(stored))));
  return keys;
}

/** The value that an owner has given one key in exactly this thread or chat. */
export function valueSetAt(settings: ScopedState, place: Place, key: string): unknown {
  return key === MODE ? ownSetting(settings, place, MODE) : keysSetAt(settings, place)[key];
}

function write(settings: ScopedState, place: Place, { key, value }: Change): void {
  if (key !== MODE) {
    const keys = { ...keysSetAt(settings, place), [key]: value };
    settings.set(SETTING, JSON.stringify(keys), place, "thread");
  } else if (typeof value === "string") settings.set(MODE, value, place, "thread");
  else settings.unset?.(MODE, place);
}

/** What each of the room's changes replaced, the latest last. */
export function earlierValues(settings: ScopedState, place: Place): Change[] {
  return changes.parse(parseJson(ownSetting(settings, place, EARLIER) ?? "[]"));
}

/** `undefined` takes the key back. The value must have passed the config's schema. */
export function storeKey(settings: ScopedState, place: Place, key: string, value: unknown): void {
  const before = valueSetAt(settings, place, key);
  if (isDeepStrictEqual(before, value)) return;
  const earlier = [...earlierValues(settings, place), { key, value: before }].slice(-MAX_CHANGES);
  settings.set(EARLIER, JSON.stringify(earlier), place, "thread");
  write(settings, place, { key, value });
}

/** Takes the room's last change back. Returns the key with the value that it has again. */
export function undoChange(settings: ScopedState, place: Place): Change | undefined {
  const earlier = earlierValues(settings, place);
  const last = earlier.pop();
  if (!last) return undefined;
  write(settings, place, last);
  settings.set(EARLIER, JSON.stringify(earlier), place, "thread");
  return last;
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
