import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Provider } from "../src/provider/provider.ts";

/** Keeps Claude to the scripted model and to a home of its own. */
export function offline(model: Provider, home: string): Record<string, string> {
  return {
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, "claude"),
    CLAUDE_CODE_TMPDIR: home,
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: model.apiKey,
    ANTHROPIC_MODEL: "main",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
  };
}

/** The same for Codex. Its provider wants a login or a key, as OpenAI's does, and it is given neither. */
export function offlineCodex(model: Provider, home: string): Record<string, string> {
  const settings = `
model = "main"
model_provider = "standin"
chatgpt_base_url = "${model.url}"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false }

[model_providers.standin]
name = "Stand-in"
base_url = "${model.url}/v1"
requires_openai_auth = true
`;
  mkdirSync(join(home, ".codex"), { recursive: true });
  writeFileSync(join(home, ".codex/config.toml"), settings);
  // Whatever else it would fetch ends at the stand-in, which refuses it.
  return { HOME: home, NO_BROWSER: "1", HTTPS_PROXY: model.url, NO_PROXY: "127.0.0.1" };
}
