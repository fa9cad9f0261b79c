import { sharedPeers } from "../conversation/peers.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { MarkedDecision } from "../learning/marks.ts";
import type { Learnt } from "../learning/learning.ts";
import type { Result, ToolRequest } from "./request.ts";

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function describeLean({ lean, missed, unwanted }: Learnt): string {
  const marks = [
    missed > 0 && counted(missed, "missed message", "missed messages"),
    unwanted > 0 && counted(unwanted, "unwanted answer", "unwanted answers"),
  ].filter(Boolean);
  if (lean === 0) return `The agent heeds the marks on ${marks.join(" and ")}.`;
  const change = `${Math.abs(lean) <= 1 ? "a little " : ""}${lean > 0 ? "more" : "less"} readily`;
  return `When in doubt, the agent answers ${change}, after marks on ${marks.join(" and ")}.`;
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
  const { runtime, selection, audience } = request;
  const lines = runtime.engine.learning.in(selection.rooms).map((each) => describe(each, request));
  if (lines.length === 0) return [];
  return [...lines, `An owner takes that back with ${audience.prefix} learning reset.`];
}

/** Passes on a `wrong` mark or its undoing. Returns a sentence where that changes anything. */
export function teach(
  runtime: GateRuntime,
  decision: MarkedDecision,
  isWrong: boolean,
): string | undefined {
  if (!runtime.engine.learning.mark(decision, isWrong)) return undefined;
  if (!isWrong) return "What the gate had learnt from that mark is gone too.";
  if (decision.reason === "nickname") return "The agent no longer answers to that nickname here.";
  return decision.verdict === "skip"
    ? "The gate learns from this: in that chat, messages like it are more likely to get an answer."
    : "The gate learns from this: in that chat, messages like it are less likely to get an answer.";
}

/** Deletes what these rooms' chats have taught, or with none given, what all have. */
function unlearn({ engine, services }: GateRuntime, rooms?: readonly string[]): void {
  for (const room of rooms ?? [undefined]) {
    engine.learning.erase(room);
    // Or a nickname would go on working through the other room gate.
    for (const peer of sharedPeers(services.registry).values()) peer.unlearn?.(room);
  }
}

function reset({ runtime, selection, where }: ToolRequest): Result {
  unlearn(runtime, selection.rooms);
  const line = `Forgotten: the nicknames and the effect of the marks in ${where}. Learning starts afresh.`;
  return { data: { learnt: [] }, lines: [line] };
}

/** Shows what was learnt, or forgets it. */
export function learning(request: ToolRequest): Promise<Result> {
  const { runtime, selection, where, place, args } = request;
  if (args.reset) return Promise.resolve(reset(request));
  const lines = learntLines(request);
  const { learnsAt } = runtime.logic;
  const nothing =
    learnsAt && (!place || learnsAt(place))
      ? `Nothing has been learnt in ${where} yet. The gate learns nicknames for the agent, and from wrong marks.`
      : "This gate does not learn here. A room gate does, unless its learnFromRoom is false.";
  const data = { learnt: runtime.engine.learning.in(selection.rooms) };
  return Promise.resolve({ data, lines: lines.length > 0 ? lines : [nothing] });
}
