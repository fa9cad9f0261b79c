import { globSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../process/environment.ts";
import {
  claudeFolder,
  codexFolder,
  homeOf,
  OPENCODE_DATABASE,
  opencodeFolder,
} from "../../sandbox/agent-state.ts";
import { keyFolder } from "./codex-key.ts";

/** An id comes from an agent and goes into a pattern, so it must be one that names nothing else. */
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/u;

/** Folders, each with a pattern of the files that hold the session. */
function placesOf(id: string, env: Environment, stateDir: string): [string, string][] {
  // SQLite keeps the text of deleted rows, so the whole database of sandboxed jobs goes.
  if (id.startsWith("ses_")) return [[opencodeFolder(env), `${OPENCODE_DATABASE}*`]];
  if (!UUID.test(id)) return [];
  const rollouts = `{sessions,archived_sessions}/**/rollout-*-${id}*`;
  return [
    [claudeFolder(env), `projects/*/${id}{,.jsonl}`],
    [codexFolder(env), rollouts],
    [keyFolder(stateDir), rollouts],
    [keyFolder(stateDir), "*.sqlite*"],
    [join(homeOf(env), ".gemini"), `tmp/*/chats/session-*-${id.slice(0, 8)}.json{,l}`],
  ];
}

/**
 * Deletes the files in which a known agent keeps a session, and says whether there were any.
 * Codex's own `session/delete` would only archive them.
 */
export function deleteTranscripts(id: string, env: Environment, stateDir: string): boolean {
  const found = placesOf(id, env, stateDir).flatMap(([cwd, pattern]) =>
    globSync(pattern, { cwd }).map((name) => join(cwd, name)),
  );
  for (const path of found) rmSync(path, { recursive: true, force: true });
  return found.length > 0;
}
