import { commandFor, remedyWords } from "./commands.ts";
import {
  DECISION_COLUMNS,
  describeDecision,
  recallLine,
  type StoredDecision,
  storedDecision,
} from "./decisions.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";

type Mark = "wrong" | "right";

function notFound(
  { args: { messageId, undo }, where, audience }: ToolRequest,
  id: number | undefined,
): string {
  const kind = undo ? "marked decision" : "decision";
  const about =
    id === undefined ? (messageId === undefined ? "" : " about that message") : ` #${id}`;
  return `There is no ${kind}${about} in ${where}. ${audience.prefix} why lists the last ones with their numbers.`;
}

/** The one with that number, else the last. Nobody means a direct message by that. */
async function setMark(
  request: ToolRequest,
  id: number | undefined,
  mark: Mark | null,
): Promise<StoredDecision | undefined> {
  const { messageId = null, agent = null } = request.args;
  const named =
    id === undefined ? "($agent IS NULL OR agent = $agent) AND reason <> 'dm'" : "id = $id";
  const [decision] = await request.ledger.query(
    storedDecision,
    `UPDATE decisions SET mark = $mark WHERE id = (
      SELECT id FROM decisions WHERE {rows} AND NOT is_command AND ${named}
        AND ($message IS NULL OR message_id = $message) ${mark ? "" : "AND mark IS NOT NULL"}
      ORDER BY at DESC, id DESC LIMIT 1
    ) RETURNING ${DECISION_COLUMNS}`,
    request.selection,
    { id: id ?? null, agent, message: messageId, mark },
  );
  return decision;
}

function offer(request: ToolRequest, decision: StoredDecision): string[] {
  const { runtime } = request;
  const { room } = decision;
  const text = recallLine(runtime, decision)?.opening ?? decision.text;
  const remedy = runtime.logic.remedyFor?.({ ...decision, text });
  if (!remedy)
    return runtime.logic.roomKeys ? ["No setting of a room would have changed that."] : [];
  return [
    `To put it right, use this. It ${remedy.effect}:`,
    commandFor(request, room, remedyWords(runtime, room, remedy)),
  ];
}

async function markAll(request: ToolRequest, wanted: Mark): Promise<Result> {
  requireLedger(request);
  const { ids = [], messageId, undo } = request.args;
  const mark = undo ? null : wanted;
  const decisions: StoredDecision[] = [];
  const lines: string[] = [];
  for (const id of ids.length > 0 ? ids : [undefined]) {
    const decision = await setMark(request, id, mark);
    if (!decision) {
      lines.push(notFound(request, id));
      continue;
    }
    decisions.push(decision);
    lines.push(
      `${mark ? `Marked ${mark}` : "No longer marked"}: ${describeDecision({ ...decision, mark: undefined }, request)}`,
    );
    if (mark && id === undefined && messageId === undefined) {
      lines.push(
        `That was the last decision. For another, take the mark back with undo, and give its number from ${request.audience.prefix} why.`,
      );
    }
    lines.push(...[request.runtime.logic.marked?.(decision, mark === "wrong") ?? []].flat());
    if (mark === "wrong") lines.push(...offer(request, decision));
  }
  const [decision = null] = decisions;
  return { data: { decision, decisions }, lines, outcome: decision ? undefined : "nothing" };
}

export const wrong = (request: ToolRequest): Promise<Result> => markAll(request, "wrong");
export const right = (request: ToolRequest): Promise<Result> => markAll(request, "right");
