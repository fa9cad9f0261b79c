import { sharedPeers } from "../conversation/peers.ts";
import type { Mode } from "../model/decision.ts";
import { inertInChat } from "../text/showing.ts";
import {
  type ChatCommand,
  CommandError,
  type CommandRequest,
  notUnderstood,
  readScope,
  requireOwner,
} from "./command.ts";
import type { GateRuntime } from "./runtime.ts";
import type { Scope } from "../store/scoped-state.ts";

const WHERE: Record<Scope, string> = {
  thread: "in this thread",
  session: "in this chat",
  global: "everywhere",
};

const EFFECT: Record<Mode, string> = {
  enforce: "on",
  shadow: "only watching",
  off: "off",
};

/** What follows from a room gate's no longer acting, and the ways back. */
function withoutGate(runtime: GateRuntime, request: CommandRequest, scope: Scope): string[] {
  const { gate, logic, services } = runtime;
  const others = [...sharedPeers(services.registry)].filter(([id]) => id !== gate.id);
  const [other] =
    others.find(([, peer]) => peer.guards?.(scope === "global" ? undefined : request.place)) ?? [];
  const room = request.roomName ? ` in ${inertInChat(request.roomName)}` : "";
  const flag = scope === "thread" ? "" : ` --scope ${scope}`;
  const on = `To switch the gate back on, send: /${gate.command} on${flag}${room}`;
  if (other) return [`Another gate, ${other}, is still on and decides when the agent answers.`, on];
  const where = scope === "global" && !room ? " this in each group" : "";
  const only = `To have it answer only when called, send${where}: /${gate.command} only when called${room}`;
  return [
    "The agent will now answer everything, and each answer costs money.",
    ...(logic.commands?.["only"] ? [only] : []),
    on,
  ];
}

/** `on`, `off` and `shadow`. */
export function switchCommands(runtime: GateRuntime): Record<string, ChatCommand> {
  const switchTo = (word: string, mode: Mode): ChatCommand => ({
    usage: `${word} [--scope thread|session|global]`,
    run(request) {
      requireOwner(request);
      const { words, scope = "thread" } = readScope(request.args);
      const example = `/${runtime.gate.command} ${word}`;
      if (words.length > 0)
        throw notUnderstood(`${example}\nFor every chat: ${example} --scope global`);
      if (!request.place && scope !== "global") {
        throw new CommandError(
          "I cannot tell which chat this is. To change it everywhere, add: --scope global",
        );
      }
      const used = runtime.services.settings.set("mode", mode, request.place, scope);
      const where =
        request.roomName && used !== "global" ? `in ${inertInChat(request.roomName)}` : WHERE[used];
      const done = `${runtime.gate.name} is now ${EFFECT[mode]} ${where}.`;
      const here = runtime.modeAt(request.place);
      const stays = `Here it stays ${EFFECT[here.mode]}, because this ${here.setBy === "thread" ? "thread" : "chat"} has its own setting.`;
      const isUnguarded = mode !== "enforce" && runtime.kind.followsRoom;
      return [
        done,
        ...(isUnguarded ? withoutGate(runtime, request, scope) : []),
        ...(here.mode === mode ? [] : [stays]),
      ].join("\n");
    },
  });
  return {
    on: switchTo("on", "enforce"),
    off: switchTo("off", "off"),
    shadow: switchTo("shadow", "shadow"),
  };
}
