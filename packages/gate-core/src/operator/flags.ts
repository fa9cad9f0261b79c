import { parseArgs } from "node:util";
import type * as z from "zod";
import { CommandError } from "../gate/command.ts";
import { messageOf } from "../model/failure.ts";

export const EXIT = { ok: 0, fault: 1, usage: 2, nothing: 3 } as const;

export class UsageError extends CommandError {}

/** A flag's description is its line of the help, after the name of its value if it takes one. */
function flagsOf({ shape }: z.ZodObject): { name: string; value: string; help: string }[] {
  return Object.entries<z.ZodType>(shape).map(([name, { description = "" }]) => {
    const [, value = "", help = ""] = /^(<.+?>…?)? ?(.*)$/u.exec(description) ?? [];
    return { name, value, help };
  });
}

export function describeFlags(schema: z.ZodObject): string[] {
  return flagsOf(schema).map(
    ({ name, value, help }) => `  ${`--${name} ${value}`.padEnd(31)}${help}`,
  );
}

/** Reads a command line. A value whose name ends in `…` may be repeated. */
export function parseFlags<Schema extends z.ZodObject>(
  schema: Schema,
  argv: readonly string[],
): { flags: z.output<Schema>; positionals: string[] } {
  const options = flagsOf(schema).map(({ name, value }) => {
    const option = { type: value ? "string" : "boolean", multiple: value.endsWith("…") } as const;
    return [name, name === "help" ? { ...option, short: "h" } : option] as const;
  });
  // A Telegram group's id starts with a dash, and would be taken for a flag.
  const args = argv.flatMap((word, at) => {
    if (word === "--room" && argv[at + 1]) return `${word}=${argv[at + 1]}`;
    return argv[at - 1] === "--room" ? [] : word;
  });
  let typed;
  try {
    typed = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).replace(/\. To specify.*|\.$/su, "")}.`);
  }
  const { data, error } = schema.safeParse(typed.values);
  if (!error) return { flags: data, positionals: typed.positionals };
  throw new UsageError(
    error.issues.map((it) => `--${String(it.path[0])} ${it.message}.`).join(" "),
  );
}
