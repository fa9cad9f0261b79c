export type Config = Readonly<Record<string, unknown>>;

function isSection(value: unknown): value is Config {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A JSON Merge Patch (RFC 7396): objects merge, `null` removes a key, anything else replaces. */
export function mergeConfig(base: Config, patch: Config): Config {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch)) {
    const current = merged.get(key);
    if (value === null) merged.delete(key);
    else if (isSection(value))
      merged.set(key, mergeConfig(isSection(current) ? current : {}, value));
    else if (value !== undefined) merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

/** The patch that makes `wanted` of `current`. */
export function patchBetween(current: Config, wanted: Config): Config {
  const keys = Object.keys({ ...current, ...wanted });
  return Object.fromEntries(
    keys.map((key) => {
      const [from, to] = [current[key], wanted[key]];
      return [key, isSection(from) && isSection(to) ? patchBetween(from, to) : (to ?? null)];
    }),
  );
}
