import type { ToolRequest } from "./request.ts";

/** The word after any command that asks for its technical side too. */
export const DETAILS = "details";

/** A terminal always gets them. */
export function wantsDetails({ audience, args }: Pick<ToolRequest, "audience" | "args">): boolean {
  return !audience.prefix.startsWith("/") || args.switches?.includes(DETAILS) === true;
}

/** The technical lines where they are wanted, else the way to ask for them. */
export function detailsOf(
  request: ToolRequest,
  command: string,
  lines: readonly string[],
): string[] {
  if (wantsDetails(request)) return ["", "Details:", ...lines];
  const room = request.roomName === undefined ? "" : ", with the room's name";
  return [`More: ${request.audience.prefix} ${command} ${DETAILS}${room}`];
}

/** A next step that cannot be taken from a chat. */
export function inTerminal(command: string): string {
  return `On the computer that runs OpenClaw, run: ${command}`;
}
