import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { GatePlugin } from "@openclaw-gates/gate-core";
import { format, resolveConfig } from "prettier";
import type * as z from "zod";
import { describedKeys } from "@openclaw-gates/gate-core/tools";
import { folderOf, type PluginId } from "./workspace.ts";

export type Schema = z.core.JSONSchema.JSONSchema;

interface Manifest {
  readonly configSchema: Schema;
  readonly uiHints: Readonly<Record<string, { label?: string; help?: string; sensitive?: true }>>;
}

const SECTION = /(?<=<!-- config:start -->).*?(?=<!-- config:end -->)/su;

/** From the plugin's source, so that it needs no build. */
export async function manifestOf(id: PluginId): Promise<Manifest> {
  const entry = (await import(join(folderOf(id), "src/index.ts"))) as { default: GatePlugin };
  return entry.default.manifest() as unknown as Manifest;
}

function code(value: unknown): string {
  return `\`${JSON.stringify(value)}\``;
}

function rangeOf(schema: Schema): string {
  // zod gives every integer the bounds of a safe one.
  const stated = (bound: unknown): boolean =>
    typeof bound === "number" && Math.abs(bound) !== Number.MAX_SAFE_INTEGER;
  const { minimum, exclusiveMinimum, maximum } = schema;
  if (stated(minimum) && stated(maximum)) return `, ${minimum} to ${maximum}`;
  return [
    stated(minimum) ? `, at least ${minimum}` : "",
    stated(exclusiveMinimum) ? `, above ${exclusiveMinimum}` : "",
    stated(maximum) ? `, at most ${maximum}` : "",
  ].join("");
}

function typeOf(schema: Schema): string {
  const { type, items, additionalProperties: values } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(" or ");
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.const !== undefined) return code(schema.const);
  if (typeof items === "object" && !Array.isArray(items)) return `list of ${typeOf(items)}`;
  if (typeof values === "object" && !schema.properties) return `map of ${typeOf(values)}`;
  return `${[type ?? "any"].flat().join(" or ")}${rangeOf(schema)}`;
}

/** Help is plain text, where `<id>` or `*` would otherwise be read as markup. */
function plain(text: string): string {
  return text.replace(/[\\<*[]/gu, "\\$&");
}

function configTable(schema: Schema): string {
  const rows = describedKeys(schema).map(([path, key]) => [
    `\`${path}\``,
    typeOf(key),
    key.default === undefined ? "" : code(key.default),
    `${plain(key.description ?? "")}${key["sensitive"] ? " **Sensitive.**" : ""}`,
  ]);
  return [["Key", "Type", "Default", "Meaning"], ["-", "-", "-", "-"], ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

/** A README as it should be: with the schema's table between its markers. */
export async function withConfigReference(path: string, schema: Schema): Promise<string> {
  const readme = await readFile(path, "utf8");
  if (!SECTION.test(readme)) {
    throw new Error(
      `${path} has no place for the config reference. Put <!-- config:start --> and <!-- config:end --> under "## Config".`,
    );
  }
  const updated = readme.replace(SECTION, () => `\n\n${configTable(schema)}\n\n`);
  return format(updated, { ...(await resolveConfig(path)), filepath: path });
}
