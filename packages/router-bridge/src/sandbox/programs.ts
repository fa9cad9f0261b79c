import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { holds, realPaths } from "./mounts.ts";
import { isInSystem } from "./system.ts";

const BESIDE_BIN = ["lib", "libexec", "include", "pyvenv.cfg"];
const MAX_LINKS = 8;

/** What an installed program needs beside its own file: its packages, or what lies next to its `bin`. */
function installation(file: string): string[] | undefined {
  const packages = file.indexOf(`${sep}node_modules${sep}`);
  if (packages >= 0) return [join(file.slice(0, packages), "node_modules")];
  const folder = dirname(file);
  if (basename(folder) !== "bin") return undefined;
  const root = dirname(folder);
  // Go compiles its library from source.
  if (existsSync(join(root, "pkg/tool"))) return [root];
  return [folder, ...BESIDE_BIN.map((name) => join(root, name))];
}

/** Each path that a link leads through. All must be in the sandbox, or the link dangles there. */
function linkTargets(link: string): string[] {
  const targets: string[] = [];
  for (let at = link; targets.length < MAX_LINKS && lstatSync(at).isSymbolicLink();) {
    const target = readlinkSync(at);
    at = isAbsolute(target) ? resolve(target) : resolve(realpathSync.native(dirname(at)), target);
    targets.push(at);
  }
  return targets;
}

/** The system has hundreds of links that stay in it, and following each by hand would delay a job. */
function isWorthFollowing(link: string): boolean {
  try {
    return ![realpathSync.native(link), link].every(isInSystem);
  } catch {
    return false;
  }
}

function linksIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The programs on the PATH and the files that a command names, but no folder that holds one of `closed`. */
export function programPaths(
  argv: readonly string[],
  path: string,
  closed: readonly string[],
): string[] {
  const folders = path.split(delimiter).flatMap((each) => (isAbsolute(each) ? resolve(each) : []));
  const program = folders.map((folder) => join(folder, argv[0] ?? "")).find(isFile);
  const named = [program ?? "", ...argv].filter((file) => isAbsolute(file) && isFile(file));
  const own = named.map((file) => realpathSync(file));
  const links = [...new Set(realPaths(folders))].flatMap(linksIn).filter(isWorthFollowing);
  const linked = [...links, ...named]
    .flatMap(linkTargets)
    .filter((file) => !isInSystem(file) && isFile(file));
  const around = [
    ...folders.flatMap((folder) =>
      basename(folder) === "bin" ? (installation(join(folder, "any")) ?? []) : folder,
    ),
    ...own.flatMap((file) => installation(file) ?? dirname(file)),
    // A link to a script among the owner's documents opens that script alone.
    ...linked.flatMap((file) => installation(file) ?? []),
  ];
  const isOpen = (folder: string): boolean => !closed.some((each) => holds(folder, each));
  return [...[...new Set(around)].filter(isOpen), ...named, ...own, ...linked];
}
