import type { Mode } from "../model/decision.ts";
import { inertInChat } from "../text/showing.ts";
import { type ChatCommand, CommandError, readScope, requireOwner } from "./command.ts";
import type { GateRuntime } from "./runtime.ts";
import { wayBack } from "./way-back.ts";
import type { Scope } from "../store/scoped-state.ts";

const WHERE: Record<Scope, string> = {
  thread: "in this thread",
  session: "in this chat",
  global: "everywhere",
};

const EFFECT: Record<Mode, string> = {
  enforce: "on",
  shadow: "in shadow (recording, not skipping)",
  off: "off",
};

/** `on`, `off` and `shadow`. */
export function switchCommands(runtime: GateRuntime): Record<string, ChatCommand> {
  const switchTo = (word: string, mode: Mode): ChatCommand => ({
    usage: `${word} [--scope thread|session|global]`,
    run(request) {
      requireOwner(request);
      const { words, scope = "thread" } = readScope(request.args);
      if (words.length > 0) throw new CommandError(`Usage: /${runtime.gate.command} ${this.usage}`);
      if (!request.place && scope !== "global") {
        throw new CommandError("This chat cannot be told from others. Use --scope global.");
      }
      const used = runtime.services.settings.set("mode", mode, request.place, scope);
      const where =
        request.roomName && used !== "global" ? `in ${inertInChat(request.roomName)}` : WHERE[used];
      const done = `${runtime.gate.id} is now ${EFFECT[mode]} ${where}.`;
      const here = runtime.modeAt(request.place);
      const stays = `Here it stays ${EFFECT[here.mode]}, by a ${here.setBy} setting.`;
      const warning = `${wayBack(runtime.gate)} /${runtime.gate.command} on brings the gate back.`;
      const isUnguarded = mode !== "enforce" && runtime.kind.followsRoom;
      return [done, ...(here.mode === mode ? [] : [stays]), ...(isUnguarded ? [warning] : [])].join(
        " ",
      );
    },
  });
  return {
    on: switchTo("on", "enforce"),
    off: switchTo("off", "off"),
    shadow: switchTo("shadow", "shadow"),
  };
}
