import type { ChatCommand } from "./command.ts";
import type { GateRuntime } from "./runtime.ts";

/** Those of core's commands that most people need, in the order in which they need them. */
const EVERYDAY: Readonly<Record<string, string>> = {
  status: "see whether all is well",
  why: "see what became of the last messages, and why",
  wrong: "say that the last decision was a mistake",
  misses: "list what the agent may have missed",
  stats: "see the counts and the costs",
  set: "show or change this room's settings",
  on: "switch the gate on",
  off: "switch the gate off",
  doctor: "test everything, and say what to mend",
};

/** The everyday commands and the gate's own. In detail, every command with all that it takes. */
export function help(
  { gate, logic }: GateRuntime,
  commands: Readonly<Record<string, ChatCommand>>,
  isDetailed: boolean,
): string[] {
  const everyday = Object.keys({ ...EVERYDAY, ...logic.commands });
  const lines = (isDetailed ? Object.keys(commands) : everyday).flatMap((name) => {
    const command = commands[name];
    if (!command) return [];
    const summary = command.summary ?? EVERYDAY[name];
    const words = `/${gate.command} ${isDetailed || !summary ? command.usage : name}`;
    return summary && !isDetailed ? `${words}: ${summary}` : words;
  });
  const more = isDetailed ? [] : [`All commands: /${gate.command} help details`];
  return [`${gate.name} takes these commands:`, ...lines, ...more];
}
