import { realpathSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type Host, type Place, roomKey, roomOverrides } from "@openclaw-gates/gate-core";
import type { ScopedState } from "@openclaw-gates/gate-core/internal";
import type { RouterConfig } from "../config.ts";
import { expandHome } from "../process/environment.ts";
import { Refusal } from "./refusal.ts";

export const REPO_SETTING = "repo";

/** Each may follow the agent's name: "in billing, …", "in billing fix …". */
const OPENING = /^\s*(?:\S+[,:]\s+|@\S+\s+)?in\s+(?:repo\s+)?([\p{L}\p{N}._-]+)[,:\s]/iu;
const ANYWHERE = /\bin\s+the\s+([\p{L}\p{N}._-]+)\s+repo(?:sitory)?\b/iu;

/** The owner's folder that a job is about. */
export interface Site {
  /** Its key in `repos`, else the folder's own name. */
  readonly name: string;
  /** Links are resolved, so that two names for one folder share its queue. */
  readonly folder: string;
  /** Jobs and commands with the same lane take turns. */
  readonly lane: string;
}

export interface SiteContext {
  readonly config: RouterConfig;
  readonly settings: ScopedState;
  readonly host: Pick<Host, "workspaceOf">;
}

/** The key of `repos` that a word means. Phones capitalise. */
export function repoNamed({ repos }: RouterConfig, word: string | undefined): string | undefined {
  const names = Object.keys(repos);
  return (
    names.find((name) => name === word) ??
    names.find((name) => name.toLowerCase() === word?.toLowerCase())
  );
}

/** The repository that a request picks in its first line. */
export function repoIn(config: RouterConfig, text: string): string | undefined {
  const [line = ""] = text.slice(0, 300).trim().split("\n");
  return (
    repoNamed(config, OPENING.exec(`${line}\n`)?.[1]) ?? repoNamed(config, ANYWHERE.exec(line)?.[1])
  );
}

/** A key of `repos` with its path, or a path alone. */
function choiceAt(
  { config, settings }: SiteContext,
  place: Place | undefined,
): { name?: string; path: string } {
  const room = place ? roomOverrides(config.rooms, place) : {};
  const names = Object.keys(config.repos);
  const picked = settings.resolve(REPO_SETTING, place)?.value ?? room.repo;
  const path = room.workingDirectory ?? config.workingDirectory;
  if (picked === undefined && (path !== undefined || names.length === 0))
    return { path: path ?? "." };
  const name = repoNamed(config, picked ?? (names.length === 1 || !place ? names[0] : undefined));
  const folder = name && config.repos[name];
  if (folder) return { name, path: folder };
  const problem = picked === undefined ? "no repository is picked here" : `repos has no ${picked}`;
  const fix =
    names.length > 0
      ? `Send /router repo with one of: ${names.join(", ")}.`
      : "Add it to repos in the plugin's config.";
  throw new Refusal(`${problem}. Fix: ${fix}`);
}

/** Throws if the folder is missing. */
export function siteAt(context: SiteContext, agent: string, place: Place | undefined): Site {
  const { name, path } = choiceAt(context, place);
  const given = resolve(context.host.workspaceOf(agent), expandHome(path));
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    const missing = `${given} is not a directory. Fix: Create it, or set`;
    throw name
      ? new Refusal(`${missing} repos.${name}.`)
      : new Error(`${missing} workingDirectory.`);
  }
  const folder = realpathSync(given);
  const lane =
    context.config.workspace === "worktree" && place
      ? JSON.stringify([folder, roomKey(place)])
      : folder;
  return { name: name ?? basename(folder), folder, lane };
}
