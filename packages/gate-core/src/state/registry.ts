const REGISTRY = Symbol.for("openclaw-gates.registry.v1");

/**
 * What plugins and module copies share. The host loads a plugin's module several times, and only
 * `globalThis` spans the copies. A slot's name ends in a version, which changes with its shape, so
 * that plugins built on different releases of core share what they can and never misread the rest.
 * Whatever goes into a slot must be bounded.
 */
export interface Registry {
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
