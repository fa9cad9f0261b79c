import * as z from "zod";
import { matchRoom } from "../channels/room-id.ts";
import { chatsCalled } from "../gate/room-choice.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { terminalPrefix } from "../gate/way-back.ts";
import { messageOf } from "../model/failure.ts";
import { placeOfRoom } from "../model/place.ts";
import { knownRooms } from "../store/ledger/reader.ts";
import type { OperatorContext } from "./context.ts";
import { DETAILS } from "./details.ts";
import { describeFlags, EXIT, parseFlags, UsageError } from "./flags.ts";
import { type Clock, type Period, readPeriod } from "./period.ts";
import { type OpenedLedger, type ToolRequest, withLedger } from "./request.ts";
import type { Tool } from "./tools.ts";
import { printable } from "./wording.ts";
import { idsIn } from "./words.ts";

const MAX_ROOMS_LISTED = 10;
const LIMIT = "must be a whole number from 1 to 10000";
const EXIT_CODES = `Exit codes: 0 fine, 1 the gate has a fault or the command failed, 2 bad usage,
3 nothing to act on (no such decision, too little evidence).`;

const text = z.string().optional();
const toggle = z.boolean().default(false);
const FLAGS = z.object({
  room: text.describe("<name> One chat by its name, or a chat or topic by its id"),
  since: text.describe("<period> 24h, today, yesterday, 2026-01, a date, or date..date"),
  agent: text.describe("<id> The agent, where the gateway has several"),
  limit: z.coerce
    .number(LIMIT)
    .int(LIMIT)
    .min(1, LIMIT)
    .max(10_000, LIMIT)
    .default(20)
    .describe("<count> How many decisions to show (20)"),
  message: text.describe("<id> The channel's id of one message"),
  undo: toggle.describe("Take a mark back"),
  apply: toggle.describe("Act on the advice"),
  out: text.describe("<file> Where to write the page"),
  yes: toggle.describe("Go ahead without asking"),
  fix: toggle.describe("First put right what the config can mend. It takes the flags of setup"),
  json: toggle.describe("Print one JSON object"),
  help: toggle.describe("Show this"),
});
type Flags = Partial<z.output<typeof FLAGS>>;

export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
  readonly code: number;
}

function periodOf({ since }: Flags, clock: Clock): Period {
  try {
    return since === undefined ? {} : readPeriod(since.toLowerCase(), clock);
  } catch (error) {
    throw new UsageError(`--since: ${messageOf(error)}`);
  }
}

async function select(
  { runtime, ledger, ledgerProblem }: OpenedLedger,
  flags: Flags,
): Promise<Pick<ToolRequest, "selection" | "where" | "place" | "agent">> {
  const period = periodOf(flags, runtime.services);
  const agents = runtime.services.host?.agents().map(({ id }) => id) ?? [];
  const { room: typed, agent = agents[0] ?? "main" } = flags;
  if (flags.agent !== undefined && !agents.includes(agent)) {
    throw new UsageError(`--agent must be one of: ${agents.join(", ")}.`);
  }
  if (typed === undefined) return { agent, selection: period, where: "all rooms" };
  const { roomNames } = runtime.engine;
  const named = chatsCalled(runtime, typed);
  if (named.length > 1)
    throw new UsageError(
      `--room fits several rooms. Give one of: ${named.map(printable).join(", ")}.`,
    );
  const wanted = named[0] ?? typed;
  const inLedger = await knownRooms(ledger);
  const known = [
    ...inLedger,
    ...named
      .filter((room) => !inLedger.some((it) => it.room === room))
      .map((room) => ({ room, place: placeOfRoom(room) })),
  ];
  const rooms = known.filter(({ place }) => matchRoom(wanted, place));
  if (rooms.length === 0 && ledgerProblem) return { agent, selection: period, where: "all rooms" };
  const first = rooms[0]?.place;
  if (!first) {
    const recent = known
      .slice(0, MAX_ROOMS_LISTED)
      .map(({ room }) => printable(roomNames.labelOf(room)));
    throw new UsageError(
      `--room matches no room in the ledger, which has: ${recent.join(", ") || "none"}.`,
    );
  }
  const chat = { channel: first.channel, chat: first.chat };
  const selection = { ...period, rooms: rooms.map(({ room }) => room) };
  return {
    agent,
    selection,
    where: printable(roomNames.labelOf(wanted)),
    place: roomNames.withFormerId(matchRoom(wanted, chat) ? chat : first),
  };
}

/** Runs `openclaw <gate> <tool>`. With `--json`, stdout is one JSON object, also on an error. */
export async function runInTerminal(
  tool: Tool,
  argv: readonly string[],
  openRuntime: () => GateRuntime,
  context: OperatorContext,
): Promise<Printed> {
  const print = (data: object, lines: readonly string[]): string =>
    (argv.includes("--json") ? [JSON.stringify(data, undefined, 2)] : lines)
      .map((line) => `${line}\n`)
      .join("");
  const names = ["room", ...tool.flags, "json", "help"] as const;
  const own = Object.entries(tool.switches ?? {});
  const schema = z.object({
    ...Object.fromEntries(own.map(([name, help]) => [name, toggle.describe(help)])),
    ...Object.fromEntries(names.map((name) => [name, FLAGS.shape[name]])),
  });
  try {
    const { flags, positionals }: { flags: Flags; positionals: string[] } = parseFlags(
      schema,
      argv,
    );
    if (flags.help) {
      const help = [tool.summary, "", ...describeFlags(schema), "", EXIT_CODES, ""];
      return { stdout: help.join("\n"), stderr: "", code: EXIT.ok };
    }
    const takesIds = tool.words === "decision" || tool.words === "count";
    const takesWords = tool.words === "setting" || tool.words === "key" || tool.words === "person";
    const odd = positionals.find(
      (word) => !takesWords && word !== DETAILS && !(takesIds && /^#?0*[1-9]\d{0,14}$/u.test(word)),
    );
    if (odd !== undefined)
      throw new UsageError(`"${printable(odd)}" is not understood here. See --help.`);
    const runtime = openRuntime();
    const { id: gate, command } = runtime.gate;
    const given = { ids: idsIn(positionals), words: positionals, messageId: flags.message };
    const switches = Object.entries(flags).flatMap(([name, value]) => (value === true ? name : []));
    const args = { out: `${command}-report.html`, ...flags, ...given, switches };
    const audience = {
      prefix: terminalPrefix(runtime.gate),
      isOwner: true,
      isPrivate: true,
      quote: printable,
    };
    const result = await withLedger(runtime, async (opened) =>
      tool.run({ ...opened, ...(await select(opened, flags)), audience, context, args }),
    );
    const stdout = print({ gate, ...result.data }, result.lines);
    return { stdout, stderr: "", code: EXIT[result.outcome ?? "ok"] };
  } catch (error) {
    const code = error instanceof UsageError ? EXIT.usage : EXIT.fault;
    return {
      stdout: print({ error: messageOf(error) }, []),
      stderr: `${messageOf(error)}\n`,
      code,
    };
  }
}
