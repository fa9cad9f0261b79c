import { existsSync, realpathSync, statSync } from "node:fs";
import { relative, sep } from "node:path";

export interface Walls {
  readonly writable: readonly string[];
  readonly readable: readonly string[];
  /** Out of sight, even inside a folder that is open. */
  readonly hidden: readonly string[];
}

export interface Mount {
  /** `throwaway` is an empty folder that lasts as long as the sandbox. */
  readonly kind: "read" | "write" | "throwaway" | "hide";
  readonly path: string;
  /** What is shown there, if it is not the path itself. */
  readonly source?: string;
}

export function holds(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

export function mountsOf(kind: Mount["kind"], paths: readonly string[]): Mount[] {
  return paths.map((path) => ({ kind, path }));
}

/** Those that exist, without their links. */
export function realPaths(paths: readonly string[]): string[] {
  return paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
}

/** The mount that decides what is at a path. */
export function mountAt(plan: readonly Mount[], path: string): Mount | undefined {
  return plan.findLast((mount) => `${path}${sep}`.startsWith(`${mount.path}${sep}`));
}

/** Whether the machine's own file or folder is seen through this mount. */
export function isOpening(mount: Mount | undefined): boolean {
  return (mount?.kind === "read" || mount?.kind === "write") && mount.source === undefined;
}

/**
 * The mounts that have an effect, the outer first, so that an opening in a hidden folder, or a
 * hidden file in an open one, holds. Of two at one path, the later wins.
 */
export function planMounts(wanted: readonly Mount[]): Mount[] {
  const possible = wanted.filter(
    ({ kind, path, source }) => kind === "throwaway" || existsSync(source ?? path),
  );
  const byPath = new Map(possible.map((mount) => [mount.path, mount]));
  const plan: Mount[] = [];
  for (const mount of [...byPath.values()].sort((a, b) => a.path.length - b.path.length)) {
    const outer = mountAt(plan, mount.path);
    // Reading inside a readable folder adds nothing, and the mount fails where its path is a link.
    const isImplied = mount.kind === "read" && !mount.source && outer?.kind === "read";
    if (mount.kind === "hide" ? isOpening(outer) : !isImplied) plan.push(mount);
  }
  return plan;
}

/** bubblewrap's arguments. `empty` is a file that takes the place of each hidden one. */
export function mountArguments(plan: readonly Mount[], empty: string): string[] {
  return plan.flatMap(({ kind, path, source = path }) => {
    if (kind === "read") return ["--ro-bind", source, path];
    if (kind === "write") return ["--bind", source, path];
    const isFolder = kind === "throwaway" || statSync(path).isDirectory();
    return isFolder ? ["--tmpfs", path] : ["--ro-bind", empty, path];
  });
}
