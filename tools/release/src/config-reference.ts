import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describedKeys, type GatePlugin } from "@openclaw-gates/gate-core/internal";
import { format, resolveConfig } from "prettier";
import type * as z from "zod";
import { folderOf, type PluginId } from "./workspace.ts";

export type Schema = z.core.JSONSchema.JSONSchema;

interface Manifest {
  readonly configSchema: Schema;
  readonly uiHints: Readonly<Record<string, { label?: string; help?: string; sensitive?: true }>>;
}

const LEGEND = "Under `plugins.entries.<id>.config`, as `key=default`:";
const SECTION = /(?<=<!-- config:start -->).*?(?=<!-- config:end -->)/su;

/** From the plugin's source, so that it needs no build. */
export async function manifestOf(id: PluginId): Promise<Manifest> {
  const entry = (await import(join(folderOf(id), "src/index.ts"))) as { default: GatePlugin };
  return entry.default.manifest() as unknown as Manifest;
}

function rangeOf(schema: Schema): string {
  // zod gives every integer the bounds of a safe one.
  const stated = (bound: unknown): boolean =>
    typeof bound === "number" && Math.abs(bound) !== Number.MAX_SAFE_INTEGER;
  const { minimum, exclusiveMinimum, maximum } = schema;
  if (stated(minimum) && stated(maximum)) return `${minimum}–${maximum}`;
  const bounds = Object.entries({ "≥": minimum, ">": exclusiveMinimum, "≤": maximum });
  return bounds.flatMap(([sign, bound]) => (stated(bound) ? `${sign}${bound}` : [])).join(", ");
}

function typeOf(schema: Schema): string {
  const { type, items, additionalProperties: values } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join("/");
  if (schema.enum) return schema.enum.join("/");
  if (schema.const !== undefined) return String(schema.const);
  if (typeof items === "object" && !Array.isArray(items)) return `${typeOf(items)} list`;
  if (typeof values === "object" && !schema.properties) return "map";
  const range = rangeOf(schema);
  return range && type === "number" ? range : `${[type ?? "any"].flat().join("/")} ${range}`.trim();
}

/** Help is plain text, where `<id>` or `*` would otherwise be read as markup. */
function plain(text: string): string {
  return text.replace(/[\\<*[]/gu, "\\$&");
}

function entryOf([path, key]: [string, Schema]): string {
  const setting = key.default === undefined ? path : `${path}=${JSON.stringify(key.default)}`;
  // A default of true or false says that already.
  const type = typeof key.default === "boolean" ? "" : ` (${typeOf(key)})`;
  const help = `${plain(key.description ?? "")}${key["sensitive"] ? " **Sensitive.**" : ""}`;
  return `- \`${setting}\`${type}: ${help}`;
}

/** A README as it should be: with the schema's keys between its markers. */
export async function withConfigReference(path: string, schema: Schema): Promise<string> {
  const readme = await readFile(path, "utf8");
  if (!SECTION.test(readme)) {
    throw new Error(
      `${path} has no place for the config reference. Put <!-- config:start --> and <!-- config:end --> under "## Config".`,
    );
  }
  const entries = describedKeys(schema).map(entryOf);
  const updated = readme.replace(SECTION, () => `\n\n${LEGEND}\n\n${entries.join("\n")}\n\n`);
  return format(updated, { ...(await resolveConfig(path)), filepath: path });
}
