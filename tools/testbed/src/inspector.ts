import { resolve } from "node:path";
import { mara } from "./cast.ts";
import type { PluginOptions } from "./gateway/options.ts";
import type { Telegram } from "./telegram/telegram.ts";

/** A plugin that watches the gates from inside the gateway. List it before them. */
export function inspectorPlugin(watch: "handles" | "heap"): PluginOptions {
  const path = resolve(import.meta.dirname, "../e2e/fixtures/inspector");
  return { id: "inspector", path, config: { watch } };
}

export async function inspect(telegram: Telegram): Promise<unknown> {
  const chat = telegram.dm(mara);
  chat.say(mara, "/inspect");
  // A gate may write to its owner here too. A heap snapshot is slow to write.
  const { text } = await chat.nextReply(/^\{/u, { timeoutMs: 240_000 });
  return JSON.parse(text);
}
