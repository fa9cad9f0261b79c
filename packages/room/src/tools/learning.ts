import type { Result, ToolRequest } from "@openclaw-gates/gate-core/tools";
import type { Learnt } from "../learning/learning.ts";
import { learnings } from "../learning/teaching.ts";
import { sharedRoomGates } from "../other-gates.ts";

function learntIn({ runtime, selection }: ToolRequest): Learnt[] {
  return learnings.get(runtime.services)?.in(selection.rooms) ?? [];
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function describeLean({ lean, missed, unwanted }: Learnt): string {
  const marks = [
    missed > 0 && counted(missed, "missed message", "missed messages"),
    unwanted > 0 && counted(unwanted, "unwanted answer", "unwanted answers"),
  ].filter(Boolean);
  if (lean === 0) return `The gate remembers that you marked ${marks.join(" and ")}.`;
  const change = `${Math.abs(lean) <= 1 ? "a little " : ""}${lean > 0 ? "more" : "less"} readily`;
  return `When in doubt, the agent answers ${change}, because you marked ${marks.join(" and ")}.`;
}

function describe(learnt: Learnt, { runtime, audience, selection, agent }: ToolRequest): string {
  const nicknames = learnt.nicknames.map((nickname) =>
    nickname === null
      ? "a nickname that shows here once somebody uses it again"
      : audience.quote(nickname),
  );
  const where =
    selection.rooms?.length === 1
      ? "here"
      : `in ${audience.quote(runtime.engine.roomNames.labelOf(learnt.chat))}`;
  return [
    `Learnt ${where}${learnt.agent === agent ? "" : ` for ${audience.quote(learnt.agent)}`}:`,
    nicknames.length > 0 && `The agent also answers to ${nicknames.join(", ")}.`,
    learnt.missed + learnt.unwanted > 0 && describeLean(learnt),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the selected rooms have taught, in sentences. None where they have taught nothing. */
export function learntLines(request: ToolRequest): string[] {
  const { audience } = request;
  const lines = learntIn(request).map((each) => describe(each, request));
  if (lines.length === 0) return [];
  return [...lines, `An owner takes that back with ${audience.prefix} learning reset.`];
}

function reset({ runtime: { services }, selection, where }: ToolRequest): Result {
  for (const room of selection.rooms ?? [undefined]) {
    learnings.get(services)?.erase(room);
    // Or a nickname would go on working through the other room gate.
    for (const gate of sharedRoomGates(services.registry).values()) gate.unlearn(room);
  }
  const line = `Forgotten: the nicknames, and what your marks had taught, in ${where}. Learning starts afresh.`;
  return { data: { learnt: [] }, lines: [line] };
}

/** Shows what was learnt, or forgets it. */
export function learning(request: ToolRequest): Promise<Result> {
  const { runtime, where, place, args } = request;
  if (args.switches?.includes("reset")) return Promise.resolve(reset(request));
  const lines = learntLines(request);
  const nothing =
    !place || learnings.get(runtime.services)?.learnsAt(place)
      ? `Nothing has been learnt in ${where} yet. The gate learns nicknames for the agent, and from the mistakes that you mark with ${request.audience.prefix} wrong.`
      : "Learning is switched off here, by the setting learnFromRoom.";
  const data = { learnt: learntIn(request) };
  return Promise.resolve({ data, lines: lines.length > 0 ? lines : [nothing] });
}
