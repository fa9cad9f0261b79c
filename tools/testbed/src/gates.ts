import { resolve } from "node:path";
import * as z from "zod";
import type { Gateway } from "./gateway/gateway.ts";
import type { PluginOptions } from "./gateway/options.ts";
import type { Config } from "./support/merge.ts";
import { waitUntil } from "./support/wait.ts";

/**
 * One of this workspace's built plugins, for `startTestbed`. The router's sandbox is off, so that no
 * bubblewrap is needed. With `sandbox: undefined` the plugin's own default holds.
 */
export function builtPlugin(id: string, config: Config = {}): PluginOptions {
  const base = id === "router-bridge" ? { sandbox: "off" } : {};
  return {
    id,
    config: { ...base, ...config },
    path: resolve(import.meta.dirname, "../../../packages", id),
  };
}

/**
 * Changes a room gate's config in a running gateway. For a moment after a turn the host refuses to
 * reload, and it tries again only at the next edit, so each attempt also moves a harmless key.
 */
export async function reconfigure(gateway: Gateway, gate: string, config: Config): Promise<void> {
  let windowSeconds = 60;
  await waitUntil(`${gate} to be reloaded`, async () => {
    const entry = { config: { ...config, flood: { windowSeconds: ++windowSeconds } } };
    const outcome = await gateway.editConfig({ plugins: { entries: { [gate]: entry } } });
    return outcome.includes("applied");
  });
}

const loggedDecision = z.looseObject({
  room: z.string(),
  agent: z.string(),
  messageId: z.string().optional(),
  verdict: z.string(),
  reason: z.string(),
  step: z.string(),
  applied: z.boolean(),
  calls: z.number(),
  ms: z.number(),
  score: z.number().optional(),
  failure: z.string().optional(),
  inputTokens: z.number().optional(),
});

export type LoggedDecision = z.output<typeof loggedDecision>;

function parseLine(line: string): LoggedDecision {
  return loggedDecision.parse(JSON.parse(line.slice(line.indexOf("{"))));
}

/** What a gate has logged since the gateway last started, in lines that hold every given text. */
export function decisionsOf(gateway: Gateway, gate: string, ...texts: string[]): LoggedDecision[] {
  const wanted = [`${gate} decision {`, ...texts];
  const lines = gateway.log().split("\n");
  return lines.filter((line) => wanted.every((text) => line.includes(text))).map(parseLine);
}

/** Waits for a gate's decision on one Telegram message. */
export async function decisionOn(
  gateway: Gateway,
  gate: string,
  message: { readonly message_id: number; readonly chat: { readonly id: number } },
  agent = "main",
): Promise<LoggedDecision> {
  const room = `"room":"telegram:${message.chat.id}`;
  const who = `"agent":"${agent}","messageId":"${message.message_id}"`;
  return parseLine(await gateway.waitForLog(new RegExp(`${gate} decision .*${room}.*${who}`, "u")));
}
