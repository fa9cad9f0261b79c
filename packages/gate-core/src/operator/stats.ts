import { howItIs } from "../gate/problems.ts";
import { claims } from "../model/decision.ts";
import type { OwnFigures } from "./dashboard/view.ts";
import { detailsOf } from "./details.ts";
import { checkFlaw } from "./doctor/classifier.ts";
import { currentFaults } from "./doctor/faults.ts";
import { checkHook } from "./doctor/rooms.ts";
import { type Figures, readFigures, sum } from "./figures.ts";
import { type ToolRequest, requireLedger, type Result } from "./request.ts";
import { findRoute } from "./status.ts";
import { count, dateAndTime, dollars, duration, percent } from "./wording.ts";

export function describeMainTurn({ usd, measuredTurns, basis }: Figures["mainTurn"]): string {
  const turns = count(measuredTurns, "turn");
  const source = {
    cost: `the mean of ${turns} that the host reported`,
    tokens: `an estimate from the tokens of ${turns}, as the host gave no price`,
    assumed: "an estimate, as no turn has been measured",
  }[basis];
  return `A main-model turn counts as ${dollars(usd)}: ${source}.`;
}

function savingLines({ saving, mainTurn, inShadow }: Figures): string[] {
  const amount = (usd: number, turns: number): string =>
    `${dollars(usd)}${saving.isEstimate ? " (estimate)" : ""}, from ${count(turns, "turn")}`;
  const lines = [`Net saving: ${amount(saving.netUsd, saving.turns)} spared.`];
  if (inShadow > 0) {
    const turns = saving.turns + saving.shadowTurns;
    lines.push(`Out of shadow it would have saved ${amount(saving.shadowNetUsd, turns)}.`);
  }
  return [...lines, describeMainTurn(mainTurn)];
}

/** What the gate's own views count, beside its decisions. */
export async function ownFigures(request: ToolRequest): Promise<OwnFigures[]> {
  const views = Object.values((await request.runtime.logic.views?.()) ?? {});
  return Promise.all(views.flatMap((view) => view.figures?.(request) ?? []));
}

function describe(
  { runtime, where, selection }: ToolRequest,
  figures: Figures,
  own: readonly OwnFigures[],
): string[] {
  const { since, seen, judged, claimed, inShadow, passed, failedOpen } = figures;
  const { latencyMs, spend, spent, marks, failures } = figures;
  const zone = runtime.services.timeZone();
  const title = `${runtime.gate.id}, ${where}`;
  const byReason = (areClaimed: boolean): string[] =>
    figures.reasons
      .filter(({ verdict }) => claims(verdict) === areClaimed)
      .map(({ reason, count: many }) => `- ${count(many)}: ${runtime.explain(reason)}`);
  const shadow = inShadow > 0 ? `, ${count(inShadow)} of them only in shadow` : "";
  const causes = failures.map((row) => `${row.failure} ${count(row.count)}`).join(", ");
  return [
    since === undefined
      ? title
      : `${title}, since ${dateAndTime(since, zone)}${selection.until === undefined ? "" : `, until ${dateAndTime(selection.until, zone)}`} ${zone}`,
    `${count(seen)} seen, ${count(judged)} judged.`,
    "",
    `${count(claimed)} ${runtime.kind.claimed} (${percent(claimed, judged)})${shadow}`,
    ...byReason(true),
    "",
    `${count(passed)} passed (${percent(passed, judged)})`,
    ...byReason(false),
    "",
    `Failed open: ${count(failedOpen)} (${percent(failedOpen, judged)}).${causes && ` Failures: ${causes}.`}`,
    ...(latencyMs
      ? [`Latency: median ${duration(latencyMs.p50)}, p99 ${duration(latencyMs.p99)}.`]
      : []),
    `Marked wrong: ${count(marks.wrong)}. Likely misses: ${count(marks.likelyMisses)}.`,
    `The gate's own spend: ${dollars(spend.usd)}${spend.isEstimate ? " (estimate)" : ""}, for ${count(spend.calls, "classifier call")} and ${count(spend.tokens, "token")}.`,
    `Spent in all: ${dollars(spent.usd)}${spent.isEstimate ? " (estimate)" : ""}, with ${count(spent.mainTurns, "main-model turn")}${own.map(({ title, usd }) => (usd > 0 ? ` and ${title}` : "")).join("")}.`,
    ...(runtime.kind.yields === "savings" ? savingLines(figures) : []),
  ];
}

function moneyLines({ saving, spend, inShadow }: Figures): string[] {
  if (inShadow > 0 && saving.turns === 0)
    return [
      `It was only watching. Switched on, it would have saved about ${dollars(saving.shadowNetUsd)}.`,
    ];
  return saving.netUsd > 0
    ? [
        `That saved about ${dollars(saving.netUsd)}, after the ${dollars(spend.usd)} that checking cost.`,
      ]
    : [`That has saved nothing so far, and checking cost ${dollars(spend.usd)}.`];
}

/** What the figures come to, for somebody who is no engineer. */
function summarise(
  { runtime, where, audience }: ToolRequest,
  figures: Figures,
  opening: string,
): string[] {
  const { judged, claimed, inShadow, passed, failedOpen, marks } = figures;
  const { followsRoom, yields } = runtime.kind;
  const would = inShadow > 0 && inShadow === claimed ? "would have " : "";
  const did = followsRoom
    ? `kept the agent quiet for ${count(claimed)}`
    : `handed over ${count(claimed)}`;
  return [
    `${opening} ${runtime.gate.name} checked ${count(judged, "message")} in ${where}.`,
    `It ${would}${did}, and passed ${count(passed)} on to the agent.`,
    ...(yields === "savings" ? moneyLines(figures) : []),
    ...(failedOpen > 0
      ? [`Because of a fault, ${count(failedOpen, "message")} went to the agent unchecked.`]
      : []),
    ...(marks.likelyMisses > 0
      ? [
          `The agent may have missed ${count(marks.likelyMisses, "message")}: see ${audience.prefix} misses.`,
        ]
      : []),
  ];
}

export async function stats(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { runtime, audience, selection, where } = request;
  const recorded = await readFigures(request.ledger, request.selection, request.runtime.reasons);
  const { route } = await findRoute(request);
  // A main model whose turns came with no price had its classifier calls priced by assumption too.
  const isAssumed = route?.lastResort !== undefined && recorded.mainTurn.basis !== "cost";
  const spend = { ...recorded.spend, isEstimate: recorded.spend.isEstimate || isAssumed };
  const own = await ownFigures(request);
  const spent = { ...recorded.spent, usd: recorded.spent.usd + sum(own, "usd") };
  const figures = { ...recorded, spend, spent };
  const note = route?.lastResort
    ? [
        `The main model, ${route.model}, is the classifier, so its calls count at a main model's price.`,
      ]
    : [];
  const since = figures.since === undefined ? undefined : new Date(figures.since);
  const checks = [
    await checkHook(request),
    ...(await currentFaults(request)),
    ...checkFlaw(route?.flaw),
  ];
  const hint = checks.every(({ status }) => status === "ok")
    ? ""
    : ` ${audience.prefix} status says what.`;
  const opening = `${howItIs(checks)}${hint}`;
  const isEmpty = since === undefined && own.every(({ lines }) => lines.length === 0);
  const lines = isEmpty
    ? [
        `${runtime.gate.name} has had no messages ${selection.since === undefined ? "yet" : "in that period"} in ${where}.`,
      ]
    : [
        ...summarise(request, figures, opening),
        ...own.flatMap(({ title, lines }) => ["", title, ...lines.map((line) => `- ${line}`)]),
        ...detailsOf(request, "stats", [...describe(request, figures, own), ...note]),
      ];
  return {
    data: own.reduce((all, { data }) => ({ ...all, ...data }), { ...figures, since }),
    lines,
  };
}
