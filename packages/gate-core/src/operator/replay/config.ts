import { readFileSync } from "node:fs";
import JSON5 from "json5";
import * as z from "zod";
import type { Gate, GateConfig } from "../../gate/gate.ts";
import { parseConfig } from "../../gate/runtime.ts";
import { CommandError } from "../../gate/command.ts";
import { messageOf } from "../../model/failure.ts";
import type { Identity } from "../../model/message.ts";

const entry = z.object({ config: z.unknown().optional() });
const hostConfig = z.object({
  plugins: z.object({ entries: z.record(z.string(), entry).optional() }),
});
const entryAlone = z.object({ config: z.looseObject({}) });

const agentEntry = z.object({
  name: z.string().optional(),
  description: z.string().optional(),
  identity: z.object({ name: z.string().optional(), theme: z.string().optional() }).optional(),
});
const withAgents = z.object({
  agents: z.object({
    list: z.array(agentEntry.extend({ id: z.string() })).default([]),
    entries: z.record(z.string(), agentEntry).default({}),
  }),
});

const withZone = z.object({
  agents: z.object({ defaults: z.object({ userTimezone: z.string() }) }),
});

function agentsIn(json: unknown): Identity[] {
  const { list = [], entries = {} } = withAgents.safeParse(json).data?.agents ?? {};
  const all = [...list, ...Object.entries(entries).map(([id, entry]) => ({ ...entry, id }))];
  return all.map(({ id, name, description, identity }) => ({
    id,
    names: [identity?.name ?? name ?? id],
    roleSummary: description ?? identity?.theme,
  }));
}

function pluginConfig(id: string, json: unknown): unknown {
  const host = hostConfig.safeParse(json).data;
  if (!host) return entryAlone.safeParse(json).data?.config ?? json;
  const own = host.plugins.entries?.[id];
  if (own) return own.config;
  throw new Error(`it has no plugins.entries["${id}"]. Add that, or leave out --config.`);
}

function readConfig(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new CommandError(
      error instanceof TypeError
        ? `${path}: it is not UTF-8 text. Save the file as UTF-8.`
        : `${path}: it cannot be read (${messageOf(error)}). Check the path.`,
    );
  }
}

/** Takes the plugin's config, its entry in `plugins.entries`, or a whole openclaw.json, which also has the agents. */
export function loadConfig(
  gate: Gate,
  path: string | undefined,
): { config: GateConfig; agents: Identity[]; userTimezone?: string } {
  if (path === undefined) return { config: parseConfig(gate, {}), agents: [] };
  const text = readConfig(path);
  try {
    const json: unknown = JSON5.parse(text);
    return {
      config: parseConfig(gate, pluginConfig(gate.id, json)),
      agents: agentsIn(json),
      userTimezone: withZone.safeParse(json).data?.agents.defaults.userTimezone,
    };
  } catch (error) {
    const fix =
      error instanceof SyntaxError ? ". Write it as JSON or JSON5, like openclaw.json." : "";
    throw new CommandError(`${path}: ${messageOf(error)}${fix}`);
  }
}
