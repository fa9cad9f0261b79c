import type { Check } from "../gate/gate.ts";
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

/** How every answer about a gate's health opens. */
export function howItIs(checks: readonly Check[]): string {
  if (checks.some(({ status }) => status === "fail")) return "Something is wrong.";
  return checks.some(({ status }) => status === "warn")
    ? "Something needs a look."
    : "All is well.";
}

/** Each problem in plain words with its next step, the faults first. One cause is told once. */
export function problemLines(checks: readonly Check[]): string[] {
  const problems = ["fail", "warn"].flatMap((kind) =>
    checks.filter(({ status }) => status === kind),
  );
  const causes = Map.groupBy(problems, ({ step, fix, detail }) => step ?? fix ?? detail);
  return [...causes.values()]
    .flatMap((same) => same.slice(0, 1))
    .flatMap(({ detail, summary = detail, fix, step = fix }) => [
      `- ${summary}`,
      ...(step ? [`  Next step: ${step}`] : []),
    ]);
}

/** A next step that cannot be taken from a chat. */
export function inTerminal(command: string): string {
  return `On the computer that runs OpenClaw, run: ${command}`;
}
