import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";

/** Everything else is absent, so that a secret in an unforeseen place stays out too. */
const SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /nix /snap /home/linuxbrew".split(" ");
/** The name servers' file is often a link into /run. */
const LINKED = ["/etc/resolv.conf"];
/** Root may read these even without its capabilities. */
const SYSTEM_SECRETS =
  "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/ssh /etc/ssl/private".split(" ");
const USER_SECRETS =
  ".ssh .gnupg .aws .azure .kube .docker .netrc .npmrc .git-credentials .config/gh .config/gcloud".split(
    " ",
  );

export interface Walls {
  readonly writable: readonly string[];
  readonly readable: readonly string[];
  /** Out of sight, even inside a folder that is open. */
  readonly hidden: readonly string[];
}

export function holds(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

/** What a program needs beside its own file: its packages, or the libraries next to its `bin`. */
function installation(file: string): string[] {
  const packages = file.indexOf(`${sep}node_modules${sep}`);
  if (packages >= 0) return [join(file.slice(0, packages), "node_modules")];
  const folder = dirname(file);
  if (basename(folder) !== "bin") return [folder];
  return [folder, ...["lib", "libexec", "pyvenv.cfg"].map((name) => join(dirname(folder), name))];
}

/** The folders of the programs on the PATH and of the files that a command names, but never a whole home. */
export function programPaths(
  argv: readonly string[],
  path: string,
  closed: readonly string[],
): string[] {
  const folders = path.split(delimiter).filter((folder) => isAbsolute(folder));
  const program = folders
    .map((folder) => join(folder, argv[0] ?? ""))
    .find((file) => existsSync(file));
  const files = [program ?? "", ...argv].filter(
    (file) => isAbsolute(file) && statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
  const around = [
    ...folders.flatMap((folder) =>
      basename(folder) === "bin" ? installation(join(folder, "any")) : folder,
    ),
    ...files.flatMap((file) => installation(realpathSync(file))),
  ];
  const isOpen = (folder: string): boolean => !closed.some((each) => holds(folder, each));
  return [...around.filter(isOpen), ...files, ...files.map((file) => realpathSync(file))];
}

/** bubblewrap's arguments for these walls. `empty` is a file that takes the place of each hidden one. */
export function mountArguments(walls: Walls, home: string, empty: string): string[] {
  const present = (paths: readonly string[]): string[] =>
    [...new Set(paths)].filter((path) => existsSync(path));
  const real = (paths: readonly string[]): string[] =>
    present(paths).map((path) => realpathSync(path));
  const writable = present(walls.writable);
  const hidden = real([
    ...SYSTEM_SECRETS,
    ...USER_SECRETS.map((name) => join(home, name)),
    ...walls.hidden,
  ]);
  const wanted = present([...SYSTEM, ...real(LINKED), ...walls.readable]);
  // A mount inside a like one adds nothing, and fails where its path is a link.
  const readable = wanted.filter((path) => {
    const outer = [...wanted, ...writable, ...hidden].filter(
      (each) => each !== path && holds(each, path),
    );
    const nearest = outer.sort((a, b) => b.length - a.length)[0];
    return (
      !writable.includes(path) &&
      (nearest === undefined || !wanted.includes(nearest) || writable.includes(nearest))
    );
  });
  const isInSight = (path: string): boolean =>
    [...readable, ...writable].some((each) => holds(each, path));
  const mounts = [
    ...readable.map((path) => ["--ro-bind", path, path]),
    ...writable.map((path) => ["--bind", path, path]),
    ...hidden
      .filter(isInSight)
      .map((path) =>
        statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", empty, path],
      ),
  ];
  // The outer first, so that an opening in a hidden folder, or a hidden file in an open one, holds.
  return mounts.sort((a, b) => (a.at(-1)?.length ?? 0) - (b.at(-1)?.length ?? 0)).flat();
}
