export type ConfigPath = readonly string[];

/** A part of the host's config, as plain data. */
export type ConfigTree = Readonly<Record<string, unknown>>;

export interface ConfigChange {
  readonly path: ConfigPath;
  /** Undefined removes the key. */
  readonly value: unknown;
  /** What it brings about, for somebody who does not know the key. */
  readonly why: string;
}

export function isTree(value: unknown): value is ConfigTree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(tree: unknown, path: ConfigPath): unknown {
  return path.reduce(
    (node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined),
    tree,
  );
}

/** Empty where there is none. */
export function treeAt(tree: unknown, path: ConfigPath): ConfigTree {
  const value = valueAt(tree, path);
  return isTree(value) ? value : {};
}

/** Empty where there is none. */
export function listAt(tree: unknown, path: ConfigPath): readonly unknown[] {
  const value = valueAt(tree, path);
  return Array.isArray(value) ? value : [];
}

/** A copy with the changes made. Each missing level becomes an object, also under a numeric id. */
export function withChanges(
  tree: ConfigTree,
  changes: readonly Pick<ConfigChange, "path" | "value">[],
): ConfigTree {
  return changes.reduce((soFar, { path: [key = "", ...rest], value }) => {
    const child =
      rest.length === 0 ? value : withChanges(treeAt(soFar, [key]), [{ path: rest, value }]);
    const entries = Object.entries({ ...soFar, [key]: child });
    return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
  }, tree);
}

/** As `openclaw config set` reads it. */
export function formatPath(path: ConfigPath): string {
  return path
    .map((key) => (/^[a-z][\w-]*$/iu.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`))
    .join("")
    .replace(/^\./u, "");
}

/** One word of a command line that the operator will copy. */
export function forShell(word: string): string {
  return /^[\w.:@/-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function setCommand(path: ConfigPath, value: unknown): string {
  return `openclaw config set ${forShell(formatPath(path))} ${forShell(JSON.stringify(value))}`;
}
