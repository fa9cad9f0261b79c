import type * as z from "zod";
import { CommandError } from "../gate/command.ts";
import type { TypedKey } from "../gate/gate.ts";
import { storeKey, valueSetAt } from "../gate/room-settings.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { wayBack } from "../gate/way-back.ts";
import { type Place, roomKey } from "../model/place.ts";
import { commandFor } from "./commands.ts";
import { DETAILS } from "./details.ts";
import type { Result, ToolRequest } from "./request.ts";

const MAX_VALUE_LENGTH = 400;
/** A prompt is too long for a chat line, and is no everyday setting. */
const IN_CONFIG_ONLY = /prompt/iu;
const SWITCH: Readonly<Record<string, boolean>> = {
  true: true,
  on: true,
  yes: true,
  false: false,
  off: false,
  no: false,
};

const MODE: TypedKey = { takes: "enforce, shadow or off" };

function shapeOf({ logic }: GateRuntime): Readonly<Record<string, z.ZodType>> {
  const shape = logic.roomKeys?.schema.shape;
  if (!shape)
    throw new CommandError("This gate has no settings for single rooms. Change its config.");
  return Object.fromEntries(
    Object.entries<z.ZodType>(shape).filter(([key]) => !IN_CONFIG_ONLY.test(key)),
  );
}

/** A room's key, however it is cased or hyphenated, and also by its name at the top of the config. */
function keyCalled(runtime: GateRuntime, typed: string): string {
  const { threshold, roomKeys } = runtime.logic;
  const plain = (key = ""): string => key.toLowerCase().replace(/^\w+\.|[-_]/gu, "");
  const namesOf = (key: string): (string | undefined)[] => [
    ...[key, roomKeys?.typed?.[key]?.alias],
    ...(key === threshold?.roomKey ? ["threshold", threshold.setting] : []),
  ];
  const keys = Object.keys(shapeOf(runtime));
  const key = keys.find((each) => namesOf(each).some((it) => it && plain(it) === plain(typed)));
  if (key) return key;
  throw new CommandError(`There is no such setting. A room has: ${keys.join(", ")}.`);
}

/** What a typed value may stand for. The schema picks. */
function readingsOf(typed: string): unknown[] {
  return [
    SWITCH[typed.toLowerCase()],
    Number(typed.replace(",", ".")),
    typed.toLowerCase().replace(/^on$/u, "enforce"),
    typed.split(",").map((name) => name.trim().replace(/^["“]|["”]$/gu, "")),
  ].filter((value) => value !== undefined);
}

function valueFor(runtime: GateRuntime, key: string, typed: string): unknown {
  const schema = shapeOf(runtime)[key] as z.ZodType;
  const own = key === "mode" ? MODE : runtime.logic.roomKeys?.typed?.[key];
  const isReadable = typed !== "" && typed.length <= MAX_VALUE_LENGTH;
  const readings = !isReadable ? [] : own?.read ? [own.read(typed)] : readingsOf(typed);
  if (readings.includes(null)) return null;
  const tries = readings.map((it) => schema.safeParse(it ?? typed));
  const found = tries.find(({ success }) => success);
  if (found) return found.data;
  const issues = tries.flatMap(({ error }) => error?.issues ?? []);
  const issue = issues.find(({ code }) => code !== "invalid_type") ?? issues[0];
  const fix = own ? `It takes ${own.takes}` : (issue?.message ?? "Give it a value");
  throw new CommandError(
    `That does not fit ${key}, so nothing was changed. ${fix.replace(/\.$/u, "")}.`,
  );
}

/** As `set` takes it. Give the key's entry in `roomKeys.typed`, if it has one. */
export function typedValue(value: unknown, own?: TypedKey): string {
  if (value === null) return "off";
  if (Array.isArray(value)) return value.join(", ");
  return own?.write?.(value) ?? JSON.stringify(value).replaceAll('"', "");
}

function requireRoom({ place, audience, isInOwnChat }: ToolRequest): Place {
  if (place && !isInOwnChat) return place;
  const how = audience.prefix.startsWith("/")
    ? `End the command with the room's name, such as: in Family. ${audience.prefix} rooms lists them`
    : "Add --room and its name";
  throw new CommandError(`Which room? ${how}.`);
}

/** Changes one key of one room. Returns the key and its value. */
export function applySetting(
  runtime: GateRuntime,
  place: Place,
  typedKey: string,
  typed: string,
): [string, unknown] {
  const key = keyCalled(runtime, typedKey);
  const value = valueFor(runtime, key, typed);
  storeKey(runtime.services.settings, place, key, value);
  return [key, value];
}

function listSettings(request: ToolRequest): Result {
  const { runtime, where, audience } = request;
  const place = requireRoom(request);
  const own = { mode: runtime.modeAt(place).mode, ...runtime.logic.roomKeys?.at(place) };
  const lines = Object.entries(own).map(
    ([key, value]) =>
      `- ${key}: ${audience.quote(typedValue(value, runtime.logic.roomKeys?.typed?.[key]))}`,
  );
  const help = `To change a setting, send ${audience.prefix} set with its name and the new value. There are: ${Object.keys(shapeOf(runtime)).join(", ")}.`;
  return {
    data: { settings: own },
    lines: [`These are set for ${where}, and everything else is as usual:`, ...lines, help],
  };
}

export function set(request: ToolRequest): Result {
  const { runtime, audience, where } = request;
  const [typedKey, ...words] = request.args.words ?? [];
  if (typedKey === undefined || typedKey === DETAILS) return listSettings(request);
  const place = requireRoom(request);
  const [key, value] = applySetting(runtime, place, typedKey, words.join(" "));
  const warning = key === "mode" && value !== "enforce" ? [wayBack(runtime.gate)] : [];
  const shown = typedValue(value, runtime.logic.roomKeys?.typed?.[key]);
  const zone = /^[\d:]+-[\d:]+$/u.test(shown)
    ? `, by the time in ${runtime.services.timeZone()}`
    : "";
  const line = `Done: ${key} is now ${audience.quote(shown)} in ${where}${zone}. To take that back, send ${commandFor(request, roomKey(place), ["unset", key])}`;
  return { data: { key, value }, lines: [line, ...warning] };
}

export function unset(request: ToolRequest): Result {
  const { runtime, where } = request;
  const [typedKey = "", extra] = request.args.words ?? [];
  const place = requireRoom(request);
  const key = keyCalled(runtime, extra === undefined ? typedKey : "");
  const { settings } = runtime.services;
  const wasSet = valueSetAt(settings, place, key) !== undefined;
  if (!wasSet) {
    return {
      data: { key },
      lines: [`${key} was not set for ${where}, so nothing was changed.`],
      outcome: "nothing",
    };
  }
  storeKey(settings, place, key, undefined);
  return {
    data: { key },
    lines: [`Done: ${key} is back to its usual value in ${where}.`],
  };
}
