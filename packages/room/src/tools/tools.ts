import { type Result, type ToolRequest, type Tools, TOOLS } from "@openclaw-gates/gate-core/tools";
import { snooze, undo } from "./changes.ts";
import { grade } from "./grade/grade.ts";
import { learning, learntLines } from "./learning.ts";
import { tryTyped } from "./trying.ts";
import { readWaiting } from "./waiting.ts";

async function why(request: ToolRequest): Promise<Result> {
  const { data, lines, outcome } = await TOOLS.why.run(request);
  const { waiting, lines: held } = readWaiting(request);
  if (outcome && held.length === 0) return { data, lines, outcome };
  const listed = outcome ? [] : [...lines, ...learntLines(request)];
  return { data: { ...data, waiting }, lines: [...held, ...listed] };
}

async function stats(request: ToolRequest): Promise<Result> {
  const { data, lines } = await TOOLS.stats.run(request);
  const { waiting, lines: held } = readWaiting(request);
  return { data: { ...data, held: waiting.length }, lines: [...lines, ...held] };
}

const FOR_A_ROOM = { flags: [], isOwners: true, scope: "room" } as const;

/** What the room gates add to the subcommands that every gate has. */
export const ROOM_TOOLS: Tools = {
  why: { ...TOOLS.why, run: why },
  stats: { ...TOOLS.stats, run: stats },
  doctor: {
    ...TOOLS.doctor,
    switches: { grade: "Instead, try the classifier on 40 made-up scenes. Shows the cost first" },
    run: (request) =>
      request.args.switches?.includes("grade") ? grade(request) : TOOLS.doctor.run(request),
  },
  undo: { ...FOR_A_ROOM, summary: "Take back the last change of a room's settings", run: undo },
  snooze: {
    ...FOR_A_ROOM,
    summary: "Answer only when called, for a time such as 2h, or end that with off",
    words: "setting",
    run: snooze,
  },
  try: {
    ...FOR_A_ROOM,
    summary: "Show what would happen to a line in a room. It posts nothing",
    switches: { ask: "Ask the classifier if the line is unclear" },
    words: "setting",
    run: tryTyped,
  },
  learning: {
    summary: "Show what the rooms have taught the gate, or reset it",
    flags: [],
    switches: { reset: "Forget the nicknames and the effect of the marks" },
    words: "reset",
    isOwners: true,
    scope: "wide",
    run: learning,
  },
};
