import { claims } from "../../model/decision.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import type { Figures } from "../figures.ts";
import { type Html, safe } from "../report/html.ts";
import { decisionEntry } from "./entry.ts";
import type { Query } from "./query.ts";
import { markButtons } from "./review.ts";
import type { ViewRequest } from "./view.ts";

export const FEED_LENGTH = 30;
/** Where the channel gives no time, each gate notes its own. */
const SAME_MESSAGE_MS = 60_000;

export const OUTCOMES = {
  skip: "Stayed quiet",
  shadow: "Would have stayed quiet",
  speak: "Passed to the agent",
  delegate: "Handed over",
} as const;

const OUTCOME_SQL = `iif(verdict IN ('speak', 'native'), 'speak', iif(applied, verdict, 'shadow'))`;

/** One gate's decision on one message. */
export interface Entry {
  readonly decision: StoredDecision;
  readonly followsRoom: boolean;
  readonly html: Html;
}

function outcomeOf({ verdict, applied }: StoredDecision): string {
  return !claims(verdict) ? "speak" : applied ? verdict : "shadow";
}

function entriesOf(request: ViewRequest, decisions: readonly StoredDecision[]): Entry[] {
  return decisions.map((decision) => ({
    decision,
    followsRoom: request.runtime.kind.followsRoom,
    html: safe`${decisionEntry(request, decision, true)}${request.canAct && markButtons(request, decision)}`,
  }));
}

/** One gate's latest decisions that fit the filters. */
export async function latestEntries(request: ViewRequest, figures: Figures): Promise<Entry[]> {
  const { outcome = null, reason = null } = request.query;
  const claimedAs = (verdict: string): number =>
    request.runtime.kind.claim === verdict ? figures.claimed - figures.inShadow : 0;
  const counts: Record<string, number> = {
    ...{ skip: claimedAs("skip"), delegate: claimedAs("delegate") },
    ...{ shadow: figures.inShadow, speak: figures.passed },
  };
  // The hourly sums tell when no row can match, which saves reading every one.
  if (outcome && !counts[outcome]) return [];
  if (reason && !figures.reasons.some((row) => row.reason === reason)) return [];
  const decisions = await request.ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions WHERE {rows} AND NOT is_command
      AND ($outcome IS NULL OR ${OUTCOME_SQL} = $outcome) AND reason = ifnull($reason, reason)
      ORDER BY at DESC, id DESC LIMIT ${2 * FEED_LENGTH}`,
    request.selection,
    { outcome, reason },
  );
  return entriesOf(request, decisions);
}

/** One gate's decisions on the same messages as these. */
export async function entriesBeside(
  request: ViewRequest,
  others: readonly Entry[],
): Promise<Entry[]> {
  const wanted = Array.from(
    new Map(others.map((entry) => [messageKey(entry), entry.decision])).values(),
    ({ room, at, messageId = null }) => [room, at.getTime(), messageId],
  );
  const decisions = await request.ledger.query(
    storedDecision,
    `WITH wanted (place, time, message) AS MATERIALIZED (
      SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($wanted)
    )
    SELECT ${DECISION_COLUMNS} FROM wanted CROSS JOIN decisions INDEXED BY decisions_by_room
      WHERE room = place AND at BETWEEN time - ${SAME_MESSAGE_MS} AND time + ${SAME_MESSAGE_MS}
        AND ifnull(message_id = message, at = time) AND NOT is_command`,
    {},
    { wanted: JSON.stringify(wanted) },
  );
  return entriesOf(request, decisions);
}

function messageKey({ decision: { agent, room, messageId, at } }: Entry): string {
  return encodeURIComponent(`${agent} ${room} ${messageId ?? at.getTime()}`);
}

/** A claim ends a message. Else a claim in shadow says most, and then the last filter that passed it. */
function deciding(entries: readonly Entry[]): Entry | undefined {
  const claimed = entries.filter(({ decision }) => claims(decision.verdict));
  return (
    claimed.find(({ decision }) => decision.applied) ??
    claimed[0] ??
    entries.findLast(({ followsRoom }) => followsRoom) ??
    entries[0]
  );
}

/** Each message once, the newest first. The entries come in the order in which the gates are asked. */
export function feedItems(entries: readonly Entry[], { outcome, reason }: Query): Html[] {
  const byId = (a: Entry, b: Entry): number =>
    (b.decision.messageId ?? "").localeCompare(a.decision.messageId ?? "", "en", { numeric: true });
  return [...Map.groupBy(entries, messageKey).values()]
    .flatMap((group) => deciding(group) ?? [])
    .filter(({ decision }) => (outcome ?? outcomeOf(decision)) === outcomeOf(decision))
    .filter(({ decision }) => (reason ?? decision.reason) === decision.reason)
    .sort((a, b) => b.decision.at.getTime() - a.decision.at.getTime() || byId(a, b))
    .slice(0, FEED_LENGTH)
    .map((entry) => safe`<li id="${messageKey(entry)}" data-message>${entry.html}</li>`);
}
