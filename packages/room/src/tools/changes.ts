import { CommandError, type Place } from "@openclaw-gates/gate-core";
import { earlierValues, undoChange } from "@openclaw-gates/gate-core/internal";
import { type Result, type ToolRequest, typedValue } from "@openclaw-gates/gate-core/tools";

export function requireRoom({ place, isInOwnChat, audience }: ToolRequest): Place {
  if (place && !isInOwnChat) return place;
  throw new CommandError(
    `Which room? ${audience.prefix.startsWith("/") ? "End the command with its name" : "Add --room and its name"}.`,
  );
}

/** What `undo` would do, such as `mode back to shadow`. Nothing where no change is on record. */
export function nextUndo(request: ToolRequest): string | undefined {
  const last = earlierValues(request.runtime.services.settings, requireRoom(request)).at(-1);
  if (!last) return undefined;
  const { key, value } = last;
  return `${key} back to ${value === undefined ? "its usual value" : request.audience.quote(typedValue(value, request.runtime.logic.roomKeys?.typed?.[key]))}`;
}

export function undo(request: ToolRequest): Result {
  const { runtime, where } = request;
  const words = nextUndo(request);
  const change = undoChange(runtime.services.settings, requireRoom(request));
  return change
    ? { data: change, lines: [`Put ${words} in ${where}.`] }
    : {
        data: {},
        lines: [`No change of a setting in ${where} is left to undo.`],
        outcome: "nothing",
      };
}

/** The gate's chat command, for a terminal and the dashboard. */
export async function snooze(request: ToolRequest): Promise<Result> {
  const { runtime, agent, args } = request;
  const answer = await runtime.logic.commands?.snooze?.run({
    ...{ args: args.words?.join(" ") ?? "", place: requireRoom(request), agent },
    ...{ isOwner: true, hasOwner: true, isBot: false },
  });
  return { data: {}, lines: answer === undefined ? [] : [answer] };
}
