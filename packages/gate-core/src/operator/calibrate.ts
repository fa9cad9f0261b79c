import * as z from "zod";
import type { GateKind } from "../model/gate-kind.ts";
import { optional, total } from "../store/ledger/reader.ts";
import { act, adviceFromMarks } from "./advice.ts";
import { wantsDetails } from "./details.ts";
import { readMainTurn, sum } from "./figures.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";
import { count, dollars, scaled } from "./wording.ts";

/** Scored decisions that must be marked, or be likely misses, before a threshold is suggested. */
const MIN_MARKS = 5;

/** Most mistakes go unreported, so a report outweighs a decision to which nobody objected. */
const EVIDENCE = { wrong: 10, right: 10, likely_miss: 5, unmarked: 1 };

/** False silence is worse than an extra reply, and a needless hand-over worse than a native answer. */
const WORSE_MISTAKE = 2;

const scoreGroup = z.object({
  score: z.number(),
  /** The verdict was the one that a high score gives: speak, or delegate. */
  wasHigh: z.number().transform(Boolean),
  mark: z.enum(["wrong", "right", "likely_miss", "unmarked"]),
  count: total,
});
type ScoreGroup = z.output<typeof scoreGroup>;

/** What another threshold would have changed. */
interface TradeOff {
  readonly threshold: number;
  /** Reported mistakes that it would have avoided, and those it would have made after all. */
  readonly mended: number;
  readonly broken: number;
  /** Decisions without a complaint that it would have turned around. */
  readonly turned: number;
  /** Those of them that were marked right. */
  readonly confirmed: number;
  readonly gain: number;
}

/** The threshold that gains most, and among equals the nearest. Nothing if none mends a mistake. */
function bestTradeOff(
  groups: readonly ScoreGroup[],
  current: number,
  scale: number,
  kind: GateKind,
): TradeOff | undefined {
  function tradeOff(threshold: number): TradeOff {
    const result = { threshold, mended: 0, broken: 0, turned: 0, confirmed: 0, gain: 0 };
    for (const { score, wasHigh, mark, count: many } of groups) {
      const isHigh = score >= threshold;
      if (isHigh === score >= current) continue;
      const wasRight = mark === "unmarked" || mark === "right";
      const shouldBeHigh = wasRight ? wasHigh : !wasHigh;
      const shouldPass = shouldBeHigh === (kind.onHighScore === kind.pass);
      const weight = many * EVIDENCE[mark] * (shouldPass ? WORSE_MISTAKE : 1);
      const isRight = isHigh === shouldBeHigh;
      result.gain += isRight ? weight : -weight;
      if (mark === "right" && !isRight) result.confirmed += many;
      if (wasRight) result.turned += isRight ? 0 : many;
      else result[isRight ? "mended" : "broken"] += many;
    }
    return result;
  }

  const steps = scale === 1 ? 20 : scale;
  const distance = ({ threshold }: TradeOff): number => Math.abs(threshold - current);
  return Array.from({ length: steps }, (_, step) => tradeOff((step + 1) / steps))
    .filter(({ gain, mended }) => gain > 0 && mended > 0)
    .sort((a, b) => b.gain - a.gain || distance(a) - distance(b))[0];
}

const IS_SCORED = "(step = 'classifier' AND score IS NOT NULL AND threshold IS NOT NULL)";

/** Marks on decisions that no threshold made, which another setting must mend. */
async function unscoredLines({ ledger, selection, runtime }: ToolRequest): Promise<string[]> {
  const reasons = await ledger.query(
    z.object({ reason: z.string(), count: total }),
    `SELECT reason, count(*) AS count FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark <> 'right' AND {rows} AND NOT ${IS_SCORED} GROUP BY reason ORDER BY 2 DESC`,
    selection,
  );
  if (reasons.length === 0) return [];
  return [
    "These mistakes had other causes, which no threshold would change:",
    ...reasons.map((row) => `- ${count(row.count)}: ${runtime.explain(row.reason)}`),
  ];
}

async function effectOf(request: ToolRequest, best: TradeOff, isLower: boolean): Promise<string> {
  const others = `${count(best.turned, "message")} that nobody complained about`;
  const { kind } = request.runtime;
  if (kind.yields !== "savings") {
    return `It would also have ${isLower ? kind.claimed : "kept back"} ${others}.`;
  }
  const { usd } = await readMainTurn(request.ledger, request.selection);
  const price = dollars(best.turned * usd);
  return isLower
    ? `It would also have passed ${others}, at about ${price}.`
    : `It would also have skipped ${others}, saving about ${price}.`;
}

function adviceIn({ followsRoom }: GateKind, isLower: boolean): string {
  return `I suggest that ${followsRoom ? "the agent answers" : "work is handed over"} ${isLower ? "more" : "less"} readily`;
}

/** Suggests a threshold from the marks, or else another setting. Only `apply` changes anything. */
export async function calibrate(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { ledger, selection, runtime, audience, where } = request;
  const { setting, scale = 1 } = runtime.logic.threshold ?? {};
  const groups = await ledger.query(
    scoreGroup,
    `SELECT round(score, 3) AS score, verdict IN ('speak', 'delegate') AS wasHigh,
      ifnull(mark, 'unmarked') AS mark, count(*) AS count
    FROM decisions NOT INDEXED WHERE {rows} AND ${IS_SCORED} GROUP BY 1, 2, 3`,
    selection,
  );
  const [latest] = await ledger.query(
    z.object({ threshold: optional(z.number()) }),
    `SELECT threshold FROM decisions WHERE {rows} AND ${IS_SCORED} ORDER BY at DESC, id DESC LIMIT 1`,
    selection,
  );
  const marked = groups.filter(({ mark }) => mark !== "unmarked" && mark !== "right");
  const marks = sum(marked, "count");
  const unscored = await unscoredLines(request);
  const evidence = { setting, marks, neededMarks: MIN_MARKS, suggested: null };

  if (setting === undefined || latest?.threshold === undefined || marks < MIN_MARKS) {
    const { advice, untried } = await adviceFromMarks(request);
    if (advice.length > 0) return act(request, advice, evidence);
    const cause =
      setting === undefined || groups.length === 0
        ? "no model has scored a message, so there is no threshold to move"
        : `I have ${marks} of the ${MIN_MARKS} marked mistakes that I need`;
    const lines = [
      `I cannot suggest a change for ${where} yet: ${cause}.`,
      `When the gate gets something wrong, mark it with ${audience.prefix} wrong.`,
      ...unscored,
    ];
    if (untried > 0)
      lines.push(
        `No setting could be tried on ${count(untried, "marked line")}, whose text or conversation is not known here.`,
      );
    return { data: evidence, lines, outcome: "nothing" };
  }

  const current = scaled(latest.threshold, scale);
  const best = bestTradeOff(groups, latest.threshold, scale, runtime.kind);
  if (!best) {
    const line = `Leave things as they are. Any change that mends some of the ${count(marks, "mistake")} in ${where} would cause more new ones, so keep ${setting} at ${current}.`;
    return { data: { ...evidence, current, suggested: current }, lines: [line, ...unscored] };
  }
  const { mended, broken, turned, confirmed } = best;
  const suggested = scaled(best.threshold, scale);
  const lines = [
    `${adviceIn(runtime.kind, suggested < current)} in ${where}: change ${setting} from ${current} to ${suggested}.`,
    `That would have avoided ${count(mended)} of the ${count(marks)} reported mistakes${broken > 0 ? `, and brought back ${count(broken)}` : ""}.`,
    await effectOf(request, best, suggested < current),
    ...(confirmed > 0 ? [`${count(confirmed)} of those had been marked right.`] : []),
  ];
  const key = runtime.logic.threshold?.roomKey;
  const data = { ...evidence, current, suggested, mended, broken, turned, confirmed };
  const forAll = `To apply it to every room: openclaw config set plugins.entries.${runtime.gate.id}.config.${setting} ${suggested}`;
  if (!key) return { data, lines: [...lines, `Nothing was changed. ${forAll}`, ...unscored] };
  const rooms = await ledger.query(
    z.object({ room: z.string(), turned: total }),
    `SELECT room, count(*) AS turned FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark <> 'right' AND {rows} AND ${IS_SCORED}
        AND (score >= $suggested) <> (verdict IN ('speak', 'delegate')) GROUP BY room`,
    selection,
    { suggested: best.threshold },
  );
  const acted = act(
    request,
    rooms.map(({ room, turned: marks }) => ({
      room,
      key,
      value: String(suggested),
      effect: `That mends ${count(marks, "mistake")} there.`,
    })),
    data,
  );
  return {
    data: acted.data,
    lines: [...lines, ...acted.lines, ...(wantsDetails(request) ? [forAll] : []), ...unscored],
  };
}
