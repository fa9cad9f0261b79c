import { type Advice, adviceFor } from "./advice.ts";
import { commandFor, settingWords } from "./commands.ts";
import {
  DECISION_COLUMNS,
  describeDecision,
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

function offer(request: ToolRequest, { room }: StoredDecision, advice?: Advice): string[] {
  if (!advice) return [];
  const { words, setting } = advice;
  return setting ? [words, commandFor(request, room, settingWords(setting))] : [words];
}

async function markAll(request: ToolRequest, wanted: Mark): Promise<Result> {
  requireLedger(request);
  const { ids = [], messageId, undo } = request.args;
  const { prefix } = request.audience;
  const mark = undo ? null : wanted;
  const found = new Map<number | undefined, StoredDecision | undefined>();
  for (const id of ids.length > 0 ? ids : [undefined])
    found.set(id, await setMark(request, id, mark));
  const decisions = [...found.values()].filter((decision) => decision !== undefined);
  const isAdvised = mark === "wrong" && request.runtime.logic.settingsToTry !== undefined;
  const advice = isAdvised ? await adviceFor(request, decisions) : [];
  const lines: string[] = [];
  for (const [id, decision] of found) {
    if (!decision) {
      lines.push(notFound(request, id));
      continue;
    }
    lines.push(
      `${mark ? `Marked ${mark}` : "No longer marked"}: ${describeDecision({ ...decision, mark: undefined }, request)}`,
    );
    if (mark && id === undefined && messageId === undefined) {
      lines.push(
        `If you meant another message, take this back with ${prefix} ${mark} ${prefix.startsWith("/") ? "undo" : "--undo"}, and find its number with ${prefix} why.`,
      );
    }
    lines.push(...[request.runtime.logic.marked?.(decision, mark === "wrong") ?? []].flat());
    lines.push(...offer(request, decision, advice[decisions.indexOf(decision)]));
  }
  const [decision = null] = decisions;
  return {
    data: { decision, decisions, advice },
    lines,
    outcome: decision ? undefined : "nothing",
  };
}

export const wrong = (request: ToolRequest): Promise<Result> => markAll(request, "wrong");
export const right = (request: ToolRequest): Promise<Result> => markAll(request, "right");
