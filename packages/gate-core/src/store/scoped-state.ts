import { statSync } from "node:fs";
import * as z from "zod";
import type { Log } from "../model/log.ts";
import { chatKey, type Place, roomKey } from "../model/place.ts";
import { readVersionedFile, writeVersionedFile } from "./versioned-file.ts";

const REREAD_MS = 250;

export type Scope = "thread" | "session" | "global";

interface ScopedValue {
  readonly value: string;
  readonly scope: Scope;
}

/** Settings made by command. Where it has none, the config applies. */
export interface ScopedState {
  /** The narrowest value that covers the place: thread, then session, then global. */
  resolve(name: string, place: Place | undefined): ScopedValue | undefined;
  /** Returns the scope used, once the value is on disk: outside a thread, `thread` means the chat. */
  set(name: string, value: string, place: Place | undefined, scope: Scope): Scope;
  /** Takes back the value of exactly that thread or chat. False if it had none. */
  unset?(name: string, place: Place): boolean;
  /** Gives a chat the settings of its former id, but for those that it has itself. */
  move?(from: Place, to: Place): void;
  /** What went wrong with the file, for status and the doctor. */
  readonly problem?: string;
}

const settingsFile = z.object({
  version: z.literal(1),
  scopes: z.record(z.string(), z.record(z.string(), z.string())),
});

type Scopes = z.output<typeof settingsFile>["scopes"];

function keysOf(place: Place | undefined): (readonly [Scope, string])[] {
  const keys: (readonly [Scope, string])[] = [];
  if (place?.thread !== undefined) keys.push(["thread", roomKey(place)]);
  if (place) keys.push(["session", chatKey(place)]);
  return [...keys, ["global", "global"]];
}

function scopedState(
  initial: Scopes,
  save: (scopes: Scopes) => void,
  problem?: string,
  reread?: (isUrgent: boolean) => Scopes | undefined,
): ScopedState {
  let scopes = initial;
  function change(key: string, values: Scopes[string]): void {
    const next = { ...scopes, [key]: values };
    save(next);
    scopes = next;
  }
  return {
    problem,
    resolve(name, place) {
      scopes = reread?.(false) ?? scopes;
      for (const [scope, key] of keysOf(place)) {
        const value = scopes[key]?.[name];
        if (value !== undefined) return { value, scope };
      }
      return undefined;
    },
    set(name, value, place, wanted) {
      const keys = keysOf(place);
      // Never widen: a setting meant for one chat must not reach the others.
      const target = keys.find(([scope]) => scope === wanted) ?? (place && keys[0]);
      if (!target) throw new RangeError(`A ${wanted} setting needs a chat.`);
      const [scope, key] = target;
      scopes = reread?.(true) ?? scopes;
      change(key, { ...scopes[key], [name]: value });
      return scope;
    },
    unset(name, place) {
      scopes = reread?.(true) ?? scopes;
      const { [name]: value, ...others } = scopes[roomKey(place)] ?? {};
      if (value !== undefined) change(roomKey(place), others);
      return value !== undefined;
    },
    move(from, to) {
      scopes = reread?.(true) ?? scopes;
      const values = scopes[chatKey(from)];
      if (values) change(chatKey(to), { ...values, ...scopes[chatKey(to)] });
    },
  };
}

export function memoryScopedState(): ScopedState {
  return scopedState({}, () => undefined);
}

/** The terminal changes the file while a gateway runs. Returns its content when that has happened. */
function watcher(path: string): (isUrgent: boolean) => Scopes | undefined {
  const stampOf = (): string => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.mtimeMs}`;
  };
  let stamp = stampOf();
  let lookedAt = performance.now();
  return (isUrgent) => {
    if (!isUrgent && performance.now() - lookedAt < REREAD_MS) return undefined;
    lookedAt = performance.now();
    try {
      return stamp === (stamp = stampOf())
        ? undefined
        : readVersionedFile(path, settingsFile).value?.scopes;
    } catch {
      // What was read last still holds, and a write reports the fault.
      return undefined;
    }
  };
}

export function openScopedState(path: string, log: Log): ScopedState {
  const save = (scopes: Scopes): void => {
    const file: z.output<typeof settingsFile> = { version: 1, scopes };
    writeVersionedFile(path, file);
  };
  try {
    const reread = watcher(path);
    const { value, setAside } = readVersionedFile(path, settingsFile);
    if (setAside === undefined) return scopedState(value?.scopes ?? {}, save, undefined, reread);
    const problem = `The settings file was damaged or too new, and is now ${setAside}. The config applies: repeat your on and off commands.`;
    log.warn(problem);
    return scopedState({}, save, problem, reread);
  } catch (error) {
    const problem = `The settings file cannot be read (${String(error)}). The config applies: fix its permissions and restart the gateway.`;
    log.warn(problem);
    // Saving now would replace settings that may be intact.
    const refuse = (): never => {
      throw new Error(problem);
    };
    return scopedState({}, refuse, problem);
  }
}
