import { switchCommands } from "./switch.ts";
import { type ChatCommand, CommandError, type CommandRequest } from "./command.ts";
import { help } from "./help.ts";
import { aimedAtRoom } from "./room-choice.ts";
import type { GateRuntime } from "./runtime.ts";

type Commands = Readonly<Record<string, ChatCommand>>;

/** Runs `off --scope global`, or whatever else followed the gate's command. With nothing, `status`. */
export async function runCommand(
  runtime: GateRuntime,
  request: CommandRequest,
  loadOperatorCommands: () => Promise<Commands>,
): Promise<string> {
  const { gate, logic, services } = runtime;
  const [, word = "", args = ""] = /^\s*(\S*)\s*(.*)$/su.exec(request.args) ?? [];
  const name = word.toLowerCase() || "status";
  const own = { ...(logic.commands?.on ? {} : switchCommands(runtime)), ...logic.commands };
  try {
    const commands = Object.hasOwn(own, name) ? own : { ...(await loadOperatorCommands()), ...own };
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    // A delegator's own commands take free text, in which a room's name means nothing.
    const takesRoom = runtime.kind.followsRoom || !Object.hasOwn(own, name);
    const asked = { ...request, args };
    if (command) {
      const aimed = takesRoom ? aimedAtRoom(runtime, asked) : asked;
      const place = aimed.place && runtime.engine.roomNames.withFormerId(aimed.place);
      return await command.run({ ...aimed, place });
    }
    const opening = name === "help" ? [] : ["I do not know that command."];
    return [...opening, ...help(runtime, commands, /\bdetails\b/iu.test(args))].join("\n");
  } catch (error) {
    if (error instanceof CommandError) return error.message;
    // A system error may name paths, which are not for a group to read.
    services.log.warn(`/${gate.command} ${name} failed: ${String(error)}`);
    return `Something went wrong with /${gate.command} ${name}. Try it again. If it still fails, OpenClaw's log has the cause.`;
  }
}
