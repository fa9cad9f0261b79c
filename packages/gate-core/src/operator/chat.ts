import {
  type ChatCommand,
  CommandError,
  type CommandRequest,
  notUnderstood,
  requireOwner,
} from "../gate/command.ts";
import { isOwnersChat } from "../gate/room-choice.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { chatKey, roomKey } from "../model/place.ts";
import { knownRooms } from "../store/ledger/reader.ts";
import { sharedValue } from "../store/registry.ts";
import type { OperatorContext } from "./context.ts";
import { type OpenedLedger, type Result, withLedger } from "./request.ts";
import { roomsOfChat } from "./rooms.ts";
import { type Tool, type Tools, toolsOf } from "./tools.ts";
import { inertInChat } from "./wording.ts";
import { CHAT_WORDS, readWords, type Typed } from "./words.ts";

/** Each command starts a thread, and anyone in a group can send one. Owners are not counted out. */
const MAX_GUEST_COMMANDS = 4;

const sharedRunning = sharedValue(
  { name: "operator-commands", version: 1, bound: "one number" },
  () => ({ count: 0 }),
);

async function answer(
  opened: OpenedLedger & { context: OperatorContext },
  tool: Tool,
  typed: Typed,
  request: CommandRequest,
): Promise<Result> {
  const { runtime, ledger } = opened;
  const { place, agent, replyToId, roomName } = request;
  const isOwner = request.isOwner && !request.isBot;
  // Where the host does not say which room this is, no room is selected.
  const here = place ? [roomKey(place)] : [];
  const [room] = await knownRooms(ledger, { rooms: here });
  // A native command reaches no hook, so the ledger may not know its chat yet.
  const isInOwnChat =
    roomName === undefined && isOwner && (room?.isDirect ?? isOwnersChat(runtime, request));
  const scope = typed.scope ?? tool.scope;
  const isAll = roomName === undefined && (scope === "all" || (scope === "wide" && isInOwnChat));
  const rooms = place && roomName !== undefined ? await roomsOfChat(ledger, chatKey(place)) : here;
  const isPrivate = isInOwnChat || roomName !== undefined;
  const about = async (messageId?: string): Promise<Result> =>
    tool.run({
      ...{ ...opened, place, agent, isInOwnChat, roomName },
      selection: { rooms: isAll ? undefined : rooms, ...typed.period },
      where: isAll ? "all rooms" : roomName === undefined ? "this room" : inertInChat(roomName),
      audience: { prefix: `/${runtime.gate.command}`, isOwner, isPrivate, quote: inertInChat },
      args: { ...typed.args, messageId, agent },
    });
  const isReply = replyToId !== undefined && !typed.args.ids?.length;
  const result = await about(isReply ? replyToId : undefined);
  // A reply to the agent's own message is about no decision.
  return tool.words === "count" && isReply && result.outcome ? about() : result;
}

/** The subcommands that every gate has in chat. */
export function operatorCommands(
  runtime: GateRuntime,
  context: OperatorContext,
  tools: Tools = toolsOf(runtime.gate),
): Record<string, ChatCommand> {
  const running = sharedRunning(runtime.services.registry);
  const commands = Object.entries(tools).map(([name, tool]): [string, ChatCommand] => {
    const takes = tool.words && CHAT_WORDS[tool.words];
    const usage = takes ? `${name} ${takes.usage}` : name;
    async function run(request: CommandRequest): Promise<string> {
      const { command } = runtime.gate;
      if (tool.isOwners) requireOwner(request);
      const typed = readWords(tool.words, request.args, runtime.services);
      if (!typed) {
        const hint = isOwnersChat(runtime, request)
          ? `\nIf you meant a room, /${command} rooms lists their names.`
          : "";
        throw notUnderstood(`/${command} ${name} ${takes?.example ?? ""}`.trim() + hint);
      }
      if (typed.scope === "all") requireOwner(request);
      if (!request.isOwner && running.count >= MAX_GUEST_COMMANDS) {
        throw new CommandError("Too many commands at once. Try again in a moment.");
      }
      running.count += 1;
      const { lines } = await withLedger(runtime, (opened) =>
        answer({ ...opened, context }, tool, typed, request),
      ).finally(() => (running.count -= 1));
      return lines.join("\n");
    }
    return [name, { usage, run }];
  });
  return Object.fromEntries(commands);
}
