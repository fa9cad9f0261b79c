import { DECISION_COLUMNS, describeDecision, storedDecision } from "./decisions.ts";
import { teach } from "./learning.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";

function notFound({ args: { id, messageId, undo }, where, audience }: ToolRequest): string {
  const kind = undo ? "marked decision" : "decision";
  const about =
    id === undefined ? (messageId === undefined ? "" : " about that message") : ` #${id}`;
  return `There is no ${kind}${about} in ${where}. ${audience.prefix} why lists the last ones with their numbers.`;
}

/** Marks one decision: the one named, else the last. */
export async function wrong(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { id = null, messageId = null, agent = null, undo } = request.args;
  const named = id === null ? "($agent IS NULL OR agent = $agent)" : "id = $id";
  const [decision] = await request.ledger.query(
    storedDecision,
    `UPDATE decisions SET mark = $mark WHERE id = (
      SELECT id FROM decisions WHERE {rows} AND NOT is_command AND ${named}
        AND ($message IS NULL OR message_id = $message) ${undo ? "AND mark IS NOT NULL" : ""}
      ORDER BY at DESC, id DESC LIMIT 1
    ) RETURNING ${DECISION_COLUMNS}`,
    request.selection,
    { id, agent, message: messageId, mark: undo ? null : "wrong" },
  );
  if (!decision) {
    return { data: { decision: null }, lines: [notFound(request)], outcome: "nothing" };
  }
  const described = describeDecision({ ...decision, mark: undefined }, request);
  const { prefix } = request.audience;
  const taught = [teach(request.runtime, decision, !undo) ?? []].flat();
  const lines = undo
    ? [`No longer marked: ${described}`, ...taught]
    : [
        `Marked wrong: ${described}`,
        ...taught,
        ...(id === null && messageId === null
          ? [
              `That was the last decision. For another, take the mark back with undo, and give its number from ${prefix} why.`,
            ]
          : []),
      ];
  return { data: { decision }, lines };
}
