import { DECISION_COLUMNS, describeDecision, storedDecision } from "./decisions.ts";
import { requireLedger, type Result, type ToolRequest } from "./request.ts";

const MAX_LISTED = 10;

/** The skips that their senders then repeated, calling the agent. */
export async function misses(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { ledger, selection, where, audience } = request;
  const limit = request.args.limit ?? MAX_LISTED;
  const found = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark = 'likely_miss' AND {rows} ORDER BY at DESC LIMIT $limit + 1`,
    selection,
    { limit },
  );
  const decisions = found.slice(0, limit);
  if (decisions.length === 0) {
    return {
      data: { decisions },
      lines: [`Nothing looks missed in ${where}.`],
      outcome: "nothing",
    };
  }
  const lines = [
    `The agent may have missed these in ${where}, because the sender then had to call it:`,
    ...decisions.map(
      (decision) => `- ${describeDecision({ ...decision, mark: undefined }, request)}`,
    ),
    ...(found.length > limit ? [`Only the latest ${limit} are listed.`] : []),
    "",
    `If it should have answered one, send ${audience.prefix} wrong and its number. If not, send ${audience.prefix} right and its number.`,
  ];
  return { data: { decisions }, lines };
}
