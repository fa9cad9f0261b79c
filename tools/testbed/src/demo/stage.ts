import { lookUpProvider } from "@openclaw-gates/gate-core/tools";
import type { Agent } from "../cast.ts";
import type { PluginOptions } from "../gateway/options.ts";
import { builtPlugin } from "../gates.ts";
import { type Config, mergeConfig } from "../support/merge.ts";
import { startTestbed, type Testbed } from "../testbed.ts";
import { aside } from "./print.ts";

/** The same conversation is played in two chats, and the gate is off in the second. */
export const GATED_CHAT = -1001;
export const UNGATED_CHAT = -1002;

export const POLITE_CHAT = -1005;
export const POLITE = { waitForPeopleSeconds: 5, thanks: "react", openQuestions: "speak" };

const KEY_VARIABLE = "DEMO_CLASSIFIER_KEY";

const HOST_CONFIG = {
  // The scripted main model may stay silent, and each line is a turn of its own.
  agents: { defaults: { silentReply: { group: "allow" } } },
  messages: { queue: { mode: "followup" } },
};

export interface StageOptions {
  readonly model: string | undefined;
  readonly agents: readonly Agent[];
  readonly morePlugins?: readonly PluginOptions[];
}

function realProvider(model: string): { config: Config; env: Record<string, string> } {
  const { provider, modelId, baseUrl, api, apiKey = "none" } = lookUpProvider(model, process.env);
  const models = [{ id: modelId, name: modelId }];
  // The key reaches the gateway in its environment, and is never written to its config file.
  const entry = { baseUrl, api, models, apiKey: `\${${KEY_VARIABLE}}` };
  return {
    config: { models: { providers: { [provider]: entry } } },
    env: { [KEY_VARIABLE]: apiKey },
  };
}

export function roomsOff(chats: readonly number[]): Config {
  return Object.fromEntries(chats.map((chat) => [chat, { mode: "off" }]));
}

/** Starts the gateway, runs the show on it, and stops it again. */
export async function onStage(
  { model, agents, morePlugins = [] }: StageOptions,
  show: (testbed: Testbed) => Promise<void>,
): Promise<void> {
  const real = model === undefined ? undefined : realProvider(model);
  aside("Real: the OpenClaw gateway, its Telegram channel, and the plugins with every decision.");
  aside("Stand-ins: Telegram's servers, and the main model, whose replies are scripted.");
  aside(
    model === undefined
      ? 'No classifier: the rules and the reader decide (whenUnsure: "local").'
      : `Classifier: ${model}, for real. It is sent the chat's text.`,
  );
  aside("Starting the gateway, which takes about half a minute…");

  const triage = builtPlugin("triage-gate", {
    ...(model === undefined ? { whenUnsure: "local" } : { triageModel: model }),
    rooms: { ...roomsOff([UNGATED_CHAT]), [POLITE_CHAT]: POLITE },
  });
  const testbed = await startTestbed({
    agents,
    plugins: [triage, ...morePlugins],
    config: mergeConfig(HOST_CONFIG, real?.config ?? {}),
    env: real?.env,
  });
  try {
    await show(testbed);
  } finally {
    await testbed.stop();
  }
}
