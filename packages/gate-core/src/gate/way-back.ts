import type { Gate } from "./gate.ts";

/** `openclaw quiet`: what precedes a subcommand in the terminal. */
export function terminalPrefix({
  command,
  terminalCommand = command,
}: Pick<Gate, "command" | "terminalCommand">): string {
  return `openclaw ${terminalCommand}`;
}

/** For the moment at which a gate that is still installed stops guarding its rooms. */
export function wayBack(gate: Gate): string {
  return `Unless another gate is on there, the agent will answer everything. To have it answer only when tagged again, run this on the gateway's machine: ${terminalPrefix(gate)} setup --undo`;
}
