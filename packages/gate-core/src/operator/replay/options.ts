import { DATE_ORDERS } from "@openclaw-gates/chat-exports";
import * as z from "zod";
import { CLASSIFIER_PRICE, MAIN_PRICE, TYPICAL_TURN } from "../prices.ts";
import { describeFlags, parseFlags, UsageError } from "../flags.ts";

function amount(fallback: number, description: string): z.ZodType<number> {
  const error = "takes a number that is not negative, such as 0.25";
  return z
    .string()
    .regex(/^(?:\d+\.?\d*|\.\d+)$/, error)
    .transform(Number)
    .default(fallback)
    .describe(`<n> ${description} (${fallback})`);
}

const names = z.array(z.string().trim().min(1, "takes a name")).default([]);

const flags = z.object({
  json: z.boolean().default(false).describe("Print one JSON line per message, not the summary"),
  local: z.boolean().default(false).describe("Decide every line locally, with no model"),
  model: z
    .string()
    .min(1, "takes provider/model")
    .optional()
    .describe("<provider/model> Ask this classifier. It is sent the chat, and may cost money"),
  concurrency: z.coerce
    .number("takes a whole number from 1 to 64")
    .refine((n) => Number.isInteger(n) && n >= 1 && n <= 64, "takes a whole number from 1 to 64")
    .default(4)
    .describe("<n> Classifier calls at a time. It changes no verdict (4)"),
  config: z.string().optional().describe("<file> The plugin's config, or a whole openclaw.json"),
  set: z
    .array(
      z
        .string()
        .regex(/^[^=]+=/, "takes key=value, such as media=skip")
        .transform((typed) => {
          const at = typed.indexOf("=");
          return { key: typed.slice(0, at).trim(), value: typed.slice(at + 1).trim() };
        }),
    )
    .default([])
    .describe("<key=value>… A room's setting, as the set command takes it. May be repeated"),
  self: names.describe("<name>… The agent's name. Repeat it for its @handle and other names"),
  agent: names.describe(
    "<name[=role]>… One agent of a team, in place of --self. Repeat it for each",
  ),
  bot: names.describe("<name>… A sender that is another bot. May be repeated"),
  room: z
    .string()
    .regex(/^[^:]+:./, "takes channel:id, such as telegram:-100123")
    .optional()
    .describe("<channel:id> The room that the files stand for, if the config lists rooms"),
  "date-order": z
    .enum(DATE_ORDERS, "takes dmy, mdy or ymd")
    .optional()
    .describe("<dmy|mdy|ymd> For a WhatsApp export whose dates can be read two ways"),
  report: z
    .string()
    // Also keeps a forgotten value from turning the first transcript into the report.
    .regex(/\.html?$/i, "takes a file name that ends in .html")
    .optional()
    .describe("<file.html> Write the decisions as a page too"),
  "no-text": z.boolean().default(false).describe("Show no message's text, in a report or here"),
  "input-tokens": amount(TYPICAL_TURN.input, "Input tokens of a main-model turn"),
  "output-tokens": amount(TYPICAL_TURN.output, "Output tokens of a main-model turn"),
  "input-price": amount(MAIN_PRICE.input, "Main model, US dollars per million input tokens"),
  "cached-price": amount(MAIN_PRICE.cached, "The same for cached input"),
  "output-price": amount(MAIN_PRICE.output, "The same for output"),
  "classifier-tokens": amount(600, "Input tokens of a classifier call, unless measured"),
  "classifier-input-price": amount(
    CLASSIFIER_PRICE.input,
    "Classifier, US dollars per million input tokens",
  ),
  "classifier-output-price": amount(CLASSIFIER_PRICE.output, "The same for output"),
  help: z.boolean().default(false).describe("Show this"),
});

export type Options = Readonly<Omit<z.output<typeof flags>, "no-text">> & {
  readonly files: readonly string[];
  /** What people wrote may be shown. */
  readonly text: boolean;
};

export function help(command: string, terminalCommand = command): string {
  return [
    `Shows what the ${command} gate would have done with a chat. It sends no reply and keeps no state.`,
    "",
    `Usage: openclaw ${terminalCommand} replay [options] <files…>`,
    `       pnpm --silent replay ${command} [options] <files…>`,
    "",
    "Give an export of WhatsApp, Telegram Desktop, Slack, Element or DiscordChatExporter, as a file,",
    "a zip or a folder; an IRC client's log; or JSON Lines.",
    'A JSON line is {"text": "…"}, with id, at, sender, self, to and label if you have them.',
    "",
    ...describeFlags(flags),
    "",
  ].join("\n");
}

export function parseOptions(argv: readonly string[]): Options {
  const { flags: typed, positionals: files } = parseFlags(flags, argv);
  const options = { ...typed, files, text: !typed["no-text"] };
  if (options.local && options.model !== undefined) {
    throw new UsageError("--local asks no classifier, so it cannot go with --model. Drop one.");
  }
  if (options.self.length > 0 && options.agent.length > 0) {
    throw new UsageError(
      "--self names one agent, and --agent those of a team. Use one of the two.",
    );
  }
  if (files.length === 0 && !options.help) throw new UsageError("Name at least one file.");
  return options;
}
