import * as z from "zod";
import type { Gate } from "../gate/gate.ts";

type Schema = z.core.JSONSchema.JSONSchema;

/** Every described key of a config schema, by its dotted path. `*` stands for a record's keys. */
export function describedKeys(schema: Schema, path: readonly string[] = []): [string, Schema][] {
  const children = Object.entries({ ...schema.properties, "*": schema.additionalProperties });
  return children.flatMap(([key, child]): [string, Schema][] => {
    if (typeof child !== "object") return [];
    const nested = describedKeys(child, [...path, key]);
    return child.title ? [[[...path, key].join("."), child], ...nested] : nested;
  });
}

/** The content of a plugin's `openclaw.plugin.json`. */
export function pluginManifest(gate: Gate): Record<string, unknown> {
  // In input mode, since the default mode would make every key that has a default required.
  const configSchema = z.toJSONSchema(gate.config, { io: "input" });
  const hints = describedKeys(configSchema).map(([path, key]): [string, object] => [
    path,
    { label: key.title, help: key.description, ...(key.sensitive === true && { sensitive: true }) },
  ]);
  const { id, name, description, command } = gate;
  return {
    id,
    name,
    description,
    // Without it the host installs and lists the plugin, but never starts it.
    activation: { onStartup: true },
    cliCommands: [{ name: gate.terminalCommand ?? command, description, hasSubcommands: true }],
    configSchema,
    uiHints: Object.fromEntries(hints),
  };
}
