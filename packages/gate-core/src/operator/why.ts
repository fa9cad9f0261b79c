import { DECISION_COLUMNS, describeDecision, storedDecision } from "./decisions.ts";
import { learntLines } from "./learning.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";
import { readWaiting } from "./waiting.ts";

/** The last decisions, newest first, or those about one message. */
export async function why(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { ledger, selection, where, audience } = request;
  const { limit = 1, messageId } = request.args;
  const decisions = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions
      WHERE {rows} AND NOT is_command AND ($message IS NULL OR message_id = $message)
      ORDER BY at DESC, id DESC LIMIT $limit`,
    selection,
    { limit, message: messageId ?? null },
  );
  const { waiting, lines: held } = readWaiting(request);
  if (decisions.length === 0 && held.length > 0)
    return { data: { decisions, waiting }, lines: held };
  if (decisions.length === 0) {
    const line = `No decisions in ${where}. ${audience.prefix} status shows whether the gate is asked.`;
    return { data: { decisions }, lines: [line], outcome: "nothing" };
  }
  const lines = [
    ...held,
    messageId === undefined ? `Last decisions in ${where}, newest first:` : "About that message:",
    ...decisions.map((decision) => `- ${describeDecision(decision, request)}`),
    "",
    ...learntLines(request),
    `An owner marks a mistake with ${audience.prefix} wrong and its number.`,
  ];
  return { data: { decisions, waiting }, lines };
}
