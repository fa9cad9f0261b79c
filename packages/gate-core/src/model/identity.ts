import type { Identity } from "./message.ts";

/** Adds names to an agent. Equal input gives the same object, on which addressing caches its index. */
export function addingNames(names: readonly string[]): (self: Identity) => Identity {
  const known = new WeakMap<Identity, Identity>();
  return (self) => {
    if (names.length === 0) return self;
    const named = known.get(self) ?? { ...self, names: [...new Set([...self.names, ...names])] };
    known.set(self, named);
    return named;
  };
}
