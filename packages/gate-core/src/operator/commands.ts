import {
  type ChatCommand,
  CommandError,
  type CommandRequest,
  requireOwner,
} from "../gate/command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { roomKey } from "../room/place.ts";
import { knownRooms } from "../state/ledger/reader.ts";
import { calibrate } from "./calibrate.ts";
import type { OperatorContext } from "./context.ts";
import { doctor } from "./doctor/doctor.ts";
import { type Inquiry, type OpenedLedger, type Result, withLedger } from "./inquiry.ts";
import { report } from "./report/report.ts";
import { stats } from "./stats.ts";
import { status } from "./status.ts";
import { DEFAULT_WHY_COUNT, why } from "./why.ts";
import { inertInChat, readSince } from "./wording.ts";
import { wrong } from "./wrong.ts";

const MAX_WHY_COUNT = 20;

/** Each command starts a thread, and anyone in a group can send one. Owners are not counted out. */
const MAX_GUEST_COMMANDS = 4;

interface Tool {
  readonly usage: string;
  readonly isOwners?: true;
  /** What it looks at unless told. `wide`: every room in an owner's direct chat, else this room. */
  readonly scope: "room" | "wide" | "all";
  /** It takes `here`, `all` and a time. */
  readonly takesSelection?: true;
  /** The other words that it takes. */
  readonly words?: RegExp;
  run(inquiry: Inquiry, words: readonly string[], request: CommandRequest): Promise<Result>;
}

const SELECTION = "[here|all] [24h|7d]";

function numberIn(words: readonly string[]): number | undefined {
  const digits = words.find((word) => /\d/u.test(word))?.replace("#", "");
  return digits === undefined ? undefined : Number(digits);
}

function toolsOf(context: OperatorContext): Record<string, Tool> {
  return {
    status: { usage: "status", scope: "wide", run: status },
    why: {
      usage: "why [count]",
      scope: "room",
      words: /^[1-9]\d*$/u,
      async run(inquiry, words, { replyToId }) {
        const limit = Math.min(numberIn(words) ?? DEFAULT_WHY_COUNT, MAX_WHY_COUNT);
        const about = replyToId ? await why(inquiry, { limit, messageId: replyToId }) : undefined;
        // A reply to the agent's own message is about no decision.
        return about && !about.outcome ? about : why(inquiry, { limit });
      },
    },
    stats: { usage: `stats ${SELECTION}`, scope: "wide", takesSelection: true, run: stats },
    wrong: {
      usage: "wrong [number] [undo]",
      isOwners: true,
      scope: "room",
      words: /^(?:#?\d{1,15}|undo)$/u,
      run(inquiry, words, { agent, replyToId }) {
        const id = numberIn(words);
        const messageId = id === undefined ? replyToId : undefined;
        return wrong(inquiry, { id, messageId, agent, undo: words.includes("undo") });
      },
    },
    calibrate: {
      usage: `calibrate ${SELECTION}`,
      isOwners: true,
      scope: "all",
      takesSelection: true,
      run: calibrate,
    },
    doctor: {
      usage: "doctor",
      isOwners: true,
      scope: "all",
      run: (inquiry) => doctor(inquiry, context),
    },
    report: {
      usage: `report ${SELECTION}`,
      isOwners: true,
      scope: "all",
      takesSelection: true,
      run: (inquiry) => report(inquiry),
    },
  };
}

async function inquiryOf(
  opened: OpenedLedger,
  request: CommandRequest,
  asked: { scope: Tool["scope"]; since?: number },
): Promise<Inquiry> {
  const { place, agent } = request;
  const isOwner = request.isOwner && !request.isBot;
  // Where the host does not say which room this is, no room is selected.
  const here = place ? [roomKey(place)] : [];
  const [room] = await knownRooms(opened.ledger, { rooms: here });
  // A native command reaches no hook, so the ledger may not know its chat yet.
  const isDirect = room?.isDirect ?? (place !== undefined && place.chat === request.senderId);
  const isPrivate = isOwner && isDirect;
  const isAll = asked.scope === "all" || (asked.scope === "wide" && isPrivate);
  return {
    ...opened,
    place,
    agent,
    selection: { rooms: isAll ? undefined : here, since: asked.since },
    where: isAll ? "all rooms" : "this room",
    audience: { prefix: `/${opened.runtime.gate.command}`, isOwner, isPrivate, quote: inertInChat },
  };
}

async function runTool(runtime: GateRuntime, tool: Tool, request: CommandRequest): Promise<string> {
  const words = request.args.toLowerCase().split(/\s+/u).filter(Boolean);
  const asked: { scope: Tool["scope"]; since?: number } = { scope: tool.scope };
  for (const word of words) {
    if (tool.words?.test(word)) continue;
    if (!tool.takesSelection || !/^(?:here$|all$|\d)/u.test(word)) {
      throw new CommandError(`Usage: /${runtime.gate.command} ${tool.usage}`);
    }
    if (/^\d/u.test(word)) asked.since = readSince(word, runtime.services.now());
    else asked.scope = word === "all" ? "all" : "room";
  }
  if (tool.isOwners || asked.scope === "all") requireOwner(request);

  const running = runtime.services.registry.slot("operator-commands.v1", () => ({ count: 0 }));
  if (!request.isOwner && running.count >= MAX_GUEST_COMMANDS) {
    throw new CommandError("Too many commands at once. Try again in a moment.");
  }
  running.count += 1;
  try {
    const { lines } = await withLedger(runtime, async (opened) =>
      tool.run(await inquiryOf(opened, request, asked), words, request),
    );
    return lines.join("\n");
  } finally {
    running.count -= 1;
  }
}

/** The subcommands that every gate has in chat. */
export function operatorCommands(
  runtime: GateRuntime,
  context: OperatorContext,
): Record<string, ChatCommand> {
  return Object.fromEntries(
    Object.entries(toolsOf(context)).map(([name, tool]): [string, ChatCommand] => [
      name,
      { usage: tool.usage, run: (request) => runTool(runtime, tool, request) },
    ]),
  );
}
