import type { Check } from "../../gate/gate.ts";
import { VERDICT_WORDS } from "../../model/reasons.ts";
import { Deadline } from "../../pipeline/deadline.ts";
import { DECISION_COLUMNS, storedDecision } from "../decisions.ts";
import { checkMode, checkOwnParts } from "../doctor/doctor.ts";
import { checkHost } from "../doctor/host.ts";
import { readFigures } from "../figures.ts";
import { decisionsSection, savingsSection } from "../report/chart-sections.ts";
import { capitalised, tile } from "../report/frame.ts";
import { type Html, safe, section } from "../report/html.ts";
import { tiles } from "../report/page.ts";
import { readTimeline } from "../report/periods.ts";
import type { ToolRequest } from "../request.ts";
import { findProblems } from "../status.ts";
import { count, dollars } from "../wording.ts";
import { choice } from "./controls.ts";
import { decisionList } from "./decision-list.ts";
import type { Query } from "./query.ts";

const FEED_LENGTH = 30;
/** A check that starts a program is not waited for. It is cached, and shows the next time. */
const OWN_CHECKS_MS = 150;

/** The doctor's findings, but for those that cost a model call or ask a platform. */
async function findings(request: ToolRequest): Promise<Check[]> {
  const { runtime, context, agent } = request;
  const own = new Deadline(OWN_CHECKS_MS).race(checkOwnParts(request)).catch(() => []);
  const { problems } = await findProblems(request);
  const all = [
    ...checkMode(request),
    ...problems,
    ...checkHost(runtime.gate, await context.settings(agent)),
    ...(await own),
  ];
  return all.filter(({ status }) => status !== "ok");
}

/** One gate's health and what it has saved, in all rooms. */
export async function healthCard(request: ToolRequest): Promise<Html> {
  const { gate, kind } = request.runtime;
  const [found, { saving, claimed }] = await Promise.all([
    findings(request),
    readFigures(request.ledger, request.selection, request.runtime.reasons),
  ]);
  const [tone, state] = found.some(({ status }) => status === "fail")
    ? ["fault", "Needs a fix"]
    : found.length > 0
      ? ["spend", "Working, with warnings"]
      : ["claimed", "Working"];
  const yields =
    kind.yields === "savings"
      ? `${count(saving.turns, "turn")} and ${dollars(saving.netUsd)} saved${saving.isEstimate ? ", by estimate" : ""}`
      : `${count(claimed, "message")} ${kind.claimed}`;
  const fixes = found.map(
    ({ detail, fix }) => safe`<li>${capitalised(detail)}${fix && safe`<p>Fix: ${fix}</p>`}</li>`,
  );
  return section(
    gate.name,
    safe`<div><i class="dot ${tone}"></i>${state}. ${yields}.</div>${fixes.length > 0 && safe`<ul class="missed">${fixes}</ul>`}`,
  );
}

export async function nowView(
  request: ToolRequest,
  query: Query,
): Promise<{ controls: Html; body: Html }> {
  const { ledger, selection, runtime } = request;
  const { gate, kind } = runtime;
  const figures = await readFigures(ledger, selection, runtime.reasons);
  const report = { gate, figures, ...(await readTimeline(ledger, selection)) };
  const { verdict = null, reason = null } = query;
  // The hourly sums tell when no row can match, which saves reading every one.
  const mayMatch = figures.reasons.some(
    (row) => (verdict ?? row.verdict) === row.verdict && (reason ?? row.reason) === row.reason,
  );
  const feed = mayMatch
    ? await ledger.query(
        storedDecision,
        `SELECT ${DECISION_COLUMNS} FROM decisions WHERE {rows} AND NOT is_command
          AND verdict = ifnull($verdict, verdict) AND reason = ifnull($reason, reason)
          ORDER BY at DESC, id DESC LIMIT ${FEED_LENGTH}`,
        selection,
        { verdict, reason },
      )
    : [];
  const reasons = new Set([
    ...figures.reasons.map((row) => row.reason),
    ...(reason ? [reason] : []),
  ]);
  const verdicts = [kind.claim, kind.pass].map(
    (each) => [each, capitalised(VERDICT_WORDS[each])] as const,
  );
  const note =
    feed.length === 0
      ? "No decision fits these filters."
      : feed.length === FEED_LENGTH && `The latest ${FEED_LENGTH}.`;
  const spared =
    kind.yields === "savings" &&
    tile("Turns saved", count(figures.saving.turns), "of the main model");
  return {
    controls: safe`${[
      choice("verdict", "Verdict", [["", "Any"], ...verdicts], query.verdict),
      choice(
        "reason",
        "Reason",
        [
          ["", "Any"],
          ...[...reasons].map((each) => [each, capitalised(runtime.explain(each))] as const),
        ],
        query.reason,
      ),
    ]}`,
    body: safe`${tiles(report, spared)}<main>${[
      section("Latest decisions", decisionList(request, feed), note),
      figures.judged > 0 &&
        safe`<div class="stack">${[decisionsSection(report), kind.yields === "savings" && savingsSection(report)]}</div>`,
    ]}</main>`,
  };
}
