import { DECISION_COLUMNS, describeDecision, storedDecision } from "./decisions.ts";
import { outcomeOf } from "./doctor/doctor.ts";
import { currentFaults } from "./doctor/faults.ts";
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
    const line =
      id === undefined
        ? `No decisions in ${where} yet. ${audience.prefix} status says whether all is well.`
        : `No decision #${id} in ${where}. ${audience.prefix} why lists the last ones.`;
    return { data: { decisions }, lines: [line], outcome: "nothing" };
  }
  const isFaulty = outcomeOf(await currentFaults(request)) === "fault";
  const lines = [
    ...(isFaulty ? [`Something is wrong, and ${audience.prefix} status says what.`] : []),
    messageId === undefined && id === undefined
      ? `The last decisions in ${where}, newest first:`
      : "About that message:",
    ...decisions.map((decision) => `- ${describeDecision(decision, request)}`),
    "",
    `Was one a mistake? ${audience.isOwner ? "Send" : "An owner can send"} ${audience.prefix} wrong and its number.`,
  ];
  return { data: { decisions }, lines };
}
