import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { SetAside } from "./guard.ts";
import { isOpening, type Mount, mountAt } from "./mounts.ts";

const READ_ONLY = /read-only file system|\bEROFS\b/iu;
const MISSING = /no such file|\bENOENT\b|not found|cannot find|can't open|not exist/iu;
const PATH = /(?<![\w/.~])~?(?:\/[\w.@+-]+)+/gu;
const WRITTEN_PATH = /['"‘]([^'"’\s]+)['"’]|([^\s:]+): read-only file system/iu;
/** The router does the committing, so a refusal there needs no opening. */
const IN_GIT = /(?:^|[\s/'"])\.git\b/u;
const MAX_READ = 20_000;
const MAX_LINE = 1000;
const OPENING = "sandboxPaths in the plugin's config";

export const IF_SANDBOX = `It ran in the sandbox. If it needs files outside its folder, add them to ${OPENING}.`;

/** How a job's sandbox is laid out. */
export interface Layout {
  readonly plan: readonly Mount[];
  readonly home: string;
  readonly directory: string;
}

function placeOf(path: string, { home, directory }: Layout): string {
  return path.startsWith("~/") ? join(home, path.slice(1)) : resolve(directory, path);
}

function refusedWrite(line: string, layout: Layout): string | undefined {
  const named = WRITTEN_PATH.exec(line)?.slice(1).join("");
  const path = named && placeOf(named, layout);
  const kind = path && mountAt(layout.plan, path)?.kind;
  // An agent's own sandbox, such as Codex's, refuses in the same words.
  if (IN_GIT.test(line) || kind === "write" || kind === "throwaway") return undefined;
  return `The sandbox refused a write${path ? ` to ${path}` : ""}. To allow it, add its folder to the write list of ${OPENING}.`;
}

function refusedRead(line: string, layout: Layout): string | undefined {
  const paths = (line.match(PATH) ?? []).map((path) => placeOf(path, layout));
  const withheld = paths.find((path) => {
    const mount = mountAt(layout.plan, path);
    return !isOpening(mount) && mount?.path !== path && existsSync(path);
  });
  return (
    withheld &&
    `The sandbox hides ${withheld}. If jobs may see it, add it to the read list of ${OPENING}.`
  );
}

/** Finds a complaint in a job's output that the sandbox has caused, and says what opens the way. */
export function refusalIn(output: string, layout: Layout): string | undefined {
  const lines = output.slice(-MAX_READ).split("\n");
  return lines
    .map((line) => line.slice(0, MAX_LINE))
    .map((line) => {
      if (READ_ONLY.test(line)) return refusedWrite(line, layout);
      return MISSING.test(line) ? refusedRead(line, layout) : undefined;
    })
    .find(Boolean);
}

export function aboutSetAside({ from, to }: SetAside): string {
  return `The job made ${basename(from)}, which would take effect by itself later, so it is now ${basename(to)}. Read it, and rename it if you want it.`;
}
