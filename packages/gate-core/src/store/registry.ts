import { LRUCache } from "lru-cache";

const REGISTRY = Symbol.for("openclaw-gates.registry.v1");

/** What plugins share. The host loads a module several times, and only `globalThis` spans the copies. */
export interface Registry {
  /** @deprecated Declare the slot with `sharedValue` or `sharedCache`, which fix its type and bound. */
  slot<Value>(name: `${string}.v${number}`, create: () => Value): Value;
}

export function createRegistry(): Registry {
  const slots = new Map<string, unknown>();
  return {
    slot<Value>(name: string, create: () => Value): Value {
      if (!slots.has(name)) slots.set(name, create());
      return slots.get(name) as Value;
    },
  };
}

export function globalRegistry(): Registry {
  const holder = globalThis as { [REGISTRY]?: Registry };
  return (holder[REGISTRY] ??= createRegistry());
}

interface SlotKey<Bound> {
  readonly name: string;
  /** Raise it when the shape changes, so that plugins of different releases never misread each other. */
  readonly version: number;
  readonly bound: Bound;
}

/** Opens a slot. A `scope`, such as a plugin's id, gives each user a value of its own. */
export type Slot<Value, Args extends unknown[] = []> = (
  registry: Registry,
  scope?: string,
  ...args: Args
) => Value;

/** A slot whose `bound` says in words what keeps it small. */
export function sharedValue<Value, Args extends unknown[] = []>(
  { name, version }: SlotKey<string>,
  create: (scope: string, ...args: Args) => Value,
): Slot<Value, Args> {
  return (registry, scope = "", ...args) =>
    registry.slot(`${name}${scope && `.${scope}`}.v${version}`, () => create(scope, ...args));
}

/** A slot that forgets what was used least lately, once it reaches its bound. */
export function sharedCache<Value extends NonNullable<unknown>>(
  key: SlotKey<LRUCache.Options<string, Value, unknown>>,
): Slot<LRUCache<string, Value>> {
  return sharedValue({ ...key, bound: "its cache's" }, () => new LRUCache(key.bound));
}
