import {
  type ChatCommand,
  CommandError,
  type CommandRequest,
  requireOwner,
} from "../gate/command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { roomKey } from "../model/place.ts";
import { knownRooms } from "../store/ledger/reader.ts";
import { sharedValue } from "../store/registry.ts";
import type { OperatorContext } from "./context.ts";
import { type OpenedLedger, type Result, withLedger } from "./request.ts";
import { CHAT_WORDS, type Tool, TOOLS } from "./tools.ts";
import { inertInChat, readSince } from "./wording.ts";

const DEFAULT_WHY_COUNT = 5;
const MAX_WHY_COUNT = 20;

/** Each command starts a thread, and anyone in a group can send one. Owners are not counted out. */
const MAX_GUEST_COMMANDS = 4;

const sharedRunning = sharedValue(
  { name: "operator-commands", version: 1, bound: "one number" },
  () => ({ count: 0 }),
);

async function answer(
  opened: OpenedLedger & { context: OperatorContext },
  tool: Tool,
  words: readonly string[],
  { place, agent, replyToId, ...who }: CommandRequest,
): Promise<Result> {
  const { gate, services } = opened.runtime;
  const isOwner = who.isOwner && !who.isBot;
  // Where the host does not say which room this is, no room is selected.
  const here = place ? [roomKey(place)] : [];
  const [room] = await knownRooms(opened.ledger, { rooms: here });
  // A native command reaches no hook, so the ledger may not know its chat yet.
  const isPrivate = isOwner && (room?.isDirect ?? (!!place && place.chat === who.senderId));
  const scope = words.findLast((word) => word === "all" || word === "here") ?? tool.scope;
  const isAll = scope === "all" || (scope === "wide" && isPrivate);
  const digits = words.find((word) => /\d/u.test(word))?.replace("#", "");
  const since =
    digits && tool.words === "selection" ? readSince(digits, services.now()) : undefined;
  const id = digits && tool.words === "decision" ? Number(digits) : undefined;
  const limit = Math.min(Number(digits ?? DEFAULT_WHY_COUNT), MAX_WHY_COUNT);
  const about = (messageId?: string): Promise<Result> =>
    tool.run({
      ...opened,
      place,
      agent,
      selection: { rooms: isAll ? undefined : here, since },
      where: isAll ? "all rooms" : "this room",
      audience: { prefix: `/${gate.command}`, isOwner, isPrivate, quote: inertInChat },
      args: { id, messageId, agent, limit, undo: words.includes("undo"), reset: words.includes("reset") },
    });
  const result = await about(id === undefined ? replyToId : undefined);
  // A reply to the agent's own message is about no decision.
  return tool.words === "count" && replyToId && result.outcome ? about() : result;
}

/** The subcommands that every gate has in chat. */
export function operatorCommands(
  runtime: GateRuntime,
  context: OperatorContext,
): Record<string, ChatCommand> {
  const running = sharedRunning(runtime.services.registry);
  const commands = Object.entries(TOOLS).map(([name, tool]): [string, ChatCommand] => {
    const takes = tool.words && CHAT_WORDS[tool.words];
    const usage = takes ? `${name} ${takes.usage}` : name;
    async function run(request: CommandRequest): Promise<string> {
      const words = request.args.toLowerCase().split(/\s+/u).filter(Boolean);
      if (!words.every((word) => takes?.pattern.test(word))) {
        throw new CommandError(`Usage: /${runtime.gate.command} ${usage}`);
      }
      if (tool.isOwners || words.includes("all")) requireOwner(request);
      if (!request.isOwner && running.count >= MAX_GUEST_COMMANDS) {
        throw new CommandError("Too many commands at once. Try again in a moment.");
      }
      running.count += 1;
      const { lines } = await withLedger(runtime, (opened) =>
        answer({ ...opened, context }, tool, words, request),
      ).finally(() => (running.count -= 1));
      return lines.join("\n");
    }
    return [name, { usage, run }];
  });
  return Object.fromEntries(commands);
}
