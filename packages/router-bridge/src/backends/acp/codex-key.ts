import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../process/environment.ts";
import { codexFolder } from "../../sandbox/agent-state.ts";

/** codex-acp's way of signing in with an API key. */
export const KEY_METHOD = "api-key";
const SHARED = ["AGENTS.md", "rules", "skills", "prompts"];
const STORE_SETTING = /^\s*cli_auth_credentials_store\s*=.*$/gmu;

export const codexKey = (env: Environment): string | undefined =>
  [env["CODEX_API_KEY"], env["OPENAI_API_KEY"]].find(Boolean);
export const keyFolder = (stateDir: string): string => join(stateDir, "codex");

/**
 * Signing in makes Codex replace the login in its folder. So it gets a folder of its own, with the
 * owner's settings, where it keeps the key in memory alone. Returns the variables for that.
 */
export function withKeyFolder(env: Environment, stateDir: string): Environment {
  const [owners, own] = [codexFolder(env), keyFolder(stateDir)];
  mkdirSync(own, { recursive: true, mode: 0o700 });
  const config = join(owners, "config.toml");
  const settings = existsSync(config) ? readFileSync(config, "utf8") : "";
  writeFileSync(
    join(own, "config.toml"),
    `cli_auth_credentials_store = "ephemeral"\n${settings.replace(STORE_SETTING, "")}`,
    { mode: 0o600 },
  );
  for (const name of SHARED) {
    rmSync(join(own, name), { recursive: true, force: true });
    if (existsSync(join(owners, name))) symlinkSync(join(owners, name), join(own, name));
  }
  // Codex saves a copy of its shell's variables to disk.
  const others = Object.entries(env).filter(([name]) => name !== "CODEX_API_KEY");
  return { ...Object.fromEntries(others), CODEX_HOME: own };
}
