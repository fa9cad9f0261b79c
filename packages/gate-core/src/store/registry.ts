import { LRUCache } from "lru-cache";

const REGISTRY = Symbol.for("openclaw-gates.registry.v2");

/**
 * What plugins share. The host loads a module several times, and only `globalThis` spans the copies.
 * Open its slots with `sharedValue` and `sharedCache`.
 */
export type Registry = Map<string, unknown>;

/** A registry of its own, for gates that a test runs side by side. */
export function createRegistry(): Registry {
  return new Map();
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
  return (registry, scope = "", ...args) => {
    const key = `${name}${scope && `.${scope}`}.v${version}`;
    if (!registry.has(key)) registry.set(key, create(scope, ...args));
    return registry.get(key) as Value;
  };
}

/** A slot that forgets what was used least lately, once it reaches its bound. */
export function sharedCache<Value extends NonNullable<unknown>>(
  key: SlotKey<LRUCache.Options<string, Value, unknown>>,
): Slot<LRUCache<string, Value>> {
  return sharedValue({ ...key, bound: "its cache's" }, () => new LRUCache(key.bound));
}
