import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../process/environment.ts";

interface AgentState {
  /** Its login and sessions. */
  readonly writable: readonly string[];
  /** Settings that name programs to run. A job must not leave any for the owner's own next session. */
  readonly readable: readonly string[];
}

const inside = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => join(folder, name));

const AGENTS: Readonly<Record<string, (home: string, env: Environment) => AgentState>> = {
  claude(home, env) {
    const folder = env["CLAUDE_CONFIG_DIR"] ?? join(home, ".claude");
    const settings = inside(folder, "settings.json CLAUDE.md hooks commands agents skills plugins");
    return { writable: [folder], readable: [...settings, join(home, ".claude.json")] };
  },
  codex(home, env) {
    const folder = env["CODEX_HOME"] ?? join(home, ".codex");
    return { writable: [folder], readable: inside(folder, "config.toml AGENTS.md") };
  },
  opencode: (home) => ({
    writable: inside(home, ".local/share/opencode .local/state/opencode .cache/opencode"),
    readable: inside(home, ".config/opencode"),
  }),
  gemini: (home) => ({
    writable: inside(home, ".gemini"),
    readable: inside(home, ".gemini/settings.json .gemini/extensions"),
  }),
};

/** The state of the coding agents that these words name: a harness's id and command, or executors. */
export function agentState(words: readonly string[], env: Environment): AgentState {
  const home = env["HOME"] ?? homedir();
  const named = Object.entries(AGENTS)
    .filter(([name]) => words.some((word) => word.toLowerCase().includes(name)))
    .map(([, stateOf]) => stateOf(home, env));
  return {
    writable: named.flatMap(({ writable }) => writable),
    readable: named.flatMap(({ readable }) => readable),
  };
}
