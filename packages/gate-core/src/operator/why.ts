import { DECISION_COLUMNS, describeDecision, storedDecision } from "./decisions.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";

const DEFAULT_COUNT = 5;

/** The last decisions, newest first, or those about one message. */
export async function why(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { ledger, selection, where, audience } = request;
  const { limit = DEFAULT_COUNT, messageId, ids: [id] = [] } = request.args;
  const decisions = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions
      WHERE {rows} AND NOT is_command AND ($message IS NULL OR message_id = $message)
        ${id === undefined ? "" : "AND id = $id"} ${request.isInOwnChat ? "AND reason <> 'dm'" : ""}
      ORDER BY at DESC, id DESC LIMIT $limit`,
    selection,
    { limit, id: id ?? null, message: messageId ?? null },
  );
  if (decisions.length === 0) {
    const line = `No ${id === undefined ? "decisions" : `decision #${id}`} in ${where}. ${audience.prefix} status shows whether the gate is asked.`;
    return { data: { decisions }, lines: [line], outcome: "nothing" };
  }
  const lines = [
    messageId === undefined && id === undefined
      ? `Last decisions in ${where}, newest first:`
      : "About that message:",
    ...decisions.map((decision) => `- ${describeDecision(decision, request)}`),
    "",
    `An owner marks a mistake with ${audience.prefix} wrong and its number.`,
  ];
  return { data: { decisions }, lines };
}
