import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { manifestOf, type Schema, withConfigReference } from "./config-reference.ts";
import { inScratchFolder } from "./support.ts";
import { folderOf, PLUGINS } from "./workspace.ts";

const SECRET = /(token|secret|password|apiKey|\.env\.\*|floor\.url)$/iu;

/** Every named key, described or not. */
function keysOf(schema: Schema, prefix = ""): string[] {
  const { properties = {}, additionalProperties: values, anyOf = [], oneOf = [] } = schema;
  return [
    ...Object.entries(properties).flatMap(([key, child]) => [
      prefix + key,
      ...keysOf(child as Schema, `${prefix}${key}.`),
    ]),
    ...(typeof values === "object" ? keysOf(values, `${prefix}*.`) : []),
    ...[...anyOf, ...oneOf].flatMap((choice) => keysOf(choice, prefix)),
  ];
}

describe.each(PLUGINS)("%s", (id) => {
  test("its README has the current config reference (run config-docs)", async () => {
    const path = join(folderOf(id), "README.md");
    const current = await withConfigReference(path, (await manifestOf(id)).configSchema);
    expect(readFileSync(path, "utf8")).toBe(current);
  });

  test("every setting has a label and help", async () => {
    const { configSchema, uiHints } = await manifestOf(id);
    const keys = keysOf(configSchema);
    // A section such as `ledger` only groups settings.
    const settings = keys.filter((key) => !keys.some((other) => other.startsWith(`${key}.`)));
    expect(settings).toContain("ledger.enabled");
    expect(settings.filter((key) => !uiHints[key]?.label || !uiHints[key].help)).toEqual([]);
  });

  test("its secrets, and nothing else, are marked sensitive", async () => {
    const { configSchema, uiHints } = await manifestOf(id);
    const keys = [...new Set([...keysOf(configSchema), ...Object.keys(uiHints)])];
    expect(keys.filter((key) => uiHints[key]?.sensitive)).toEqual(
      keys.filter((key) => SECRET.test(key)),
    );
  });
});

function rewritten(readme: string): Promise<string> {
  const config = z.object({
    size: z.int().min(1).default(3).meta({ title: "Size", description: "a|b, <id> or $&" }),
  });
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, "README.md"), readme);
    return withConfigReference(join(folder, "README.md"), z.toJSONSchema(config));
  });
}

test("only the text between the markers is replaced, and help stays plain text", async () => {
  const readme = await rewritten("Above\n\n<!-- config:start -->old<!-- config:end -->\n\nBelow");
  expect(readme).toMatch(/^Above\n\n<!-- config:start -->\n\nUnder[^]*end -->\n\nBelow\n$/u);
  expect(readme).toContain("- `size=3` (integer ≥1): a|b, \\<id> or $&\n");
});

test("a README without the markers is refused, with the fix", async () => {
  await expect(rewritten("# A gate")).rejects.toThrow("Put <!-- config:start -->");
});
