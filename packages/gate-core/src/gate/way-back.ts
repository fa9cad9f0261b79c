import type { Gate } from "./gate.ts";

/** `openclaw quiet`: what precedes a subcommand in the terminal. */
export function terminalPrefix({
  command,
  terminalCommand = command,
}: Pick<Gate, "command" | "terminalCommand">): string {
  return `openclaw ${terminalCommand}`;
}

export const OPEN_ROOM_WARNING =
  "Wherever requireMention is off it stays off, so without this gate the agent answers every line.";

/** For the moment at which a gate that is still installed stops guarding its rooms. */
export function wayBack(gate: Gate): string {
  return `${OPEN_ROOM_WARNING} For tags only, run ${terminalPrefix(gate)} setup --undo on the gateway's machine, or set requireMention to true.`;
}
