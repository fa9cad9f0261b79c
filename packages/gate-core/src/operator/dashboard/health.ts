import type { Check } from "../../gate/gate.ts";
import { Deadline } from "../../pipeline/deadline.ts";
import { checkClassifier } from "../doctor/classifier.ts";
import { checkOwnParts } from "../doctor/doctor.ts";
import { checkHost } from "../doctor/host.ts";
import { type Html, safe, section } from "../report/html.ts";
import { ledgerFileOf } from "../request.ts";
import { findProblems } from "../status.ts";
import { capitalised } from "../wording.ts";
import { change } from "./controls.ts";
import type { ViewRequest } from "./view.ts";

/** A check that starts a program is not waited for. It is cached, and shows the next time. */
const OWN_CHECKS_MS = 150;

const NO_LEDGER: Check = {
  name: "ledger",
  status: "warn",
  detail: "This gate keeps no record, so its decisions and savings are missing here.",
  fix: "Set ledger.enabled to true in its config.",
};

/** The doctor's findings, but for those that cost a model call or ask a platform. */
async function findings(request: ViewRequest): Promise<Check[]> {
  const { runtime, context, agent } = request;
  const own = new Deadline(OWN_CHECKS_MS).race(checkOwnParts(request)).catch(() => []);
  const { problems } = await findProblems(request);
  const all = [
    // That one is for a terminal. The gateway knows what is failing now.
    ...problems.filter(({ name }) => name !== "last failure"),
    ...(ledgerFileOf(runtime) === undefined ? [NO_LEDGER] : []),
    ...checkHost(runtime.gate, await context.settings(agent)),
    ...(await own),
  ];
  return all.filter(({ status }) => status !== "ok");
}

function stateOf(request: ViewRequest, found: readonly Check[]): [tone: string, words: string] {
  const { runtime, place } = request;
  const { mode } = runtime.modeAt(place);
  // A delegator is switched on chat by chat.
  const isTold = place !== undefined || runtime.kind.followsRoom;
  const where = place ? "in this room" : "except in rooms that have their own setting";
  if (mode === "off" && place) return ["passed", `Off ${where}.`];
  if (found.some(({ status }) => status === "fail")) return ["fault", "Needs a fix."];
  if (mode === "off" && isTold) return ["passed", `Off ${where}.`];
  if (mode === "shadow") return ["undecided", `Only watching ${where}, so it skips nothing.`];
  return found.length > 0
    ? ["spend", "Working, but something needs a look."]
    : ["claimed", "Working."];
}

/** One gate's state in the chosen room, or in all. */
export async function healthCard(request: ViewRequest): Promise<Html> {
  const { runtime, place, audience } = request;
  const found = await findings(request);
  const [tone, state] = stateOf(request, found);
  const notes = [...(runtime.logic.describe?.(place) ?? []), ...(runtime.logic.details?.() ?? [])];
  // A step in chat may only point at a terminal, so the page gives the fix itself.
  const fixes = found.map(
    ({ summary, detail, fix }) =>
      safe`<li>${capitalised(summary ?? detail)}${summary && safe`<p>${capitalised(detail)}</p>`}${fix && safe`<p>Next step: ${fix}</p>`}</li>`,
  );
  const command = `${audience.prefix} doctor`;
  const retry =
    runtime.health.outages().length > 0 &&
    change(request, { label: "Check again", words: ["check"], command });
  const list = safe`<ul class="missed">${fixes}</ul>`;
  const isFaulty = tone === "fault";
  const folded = [
    ...(isFaulty || fixes.length === 0 ? [] : [list]),
    ...notes.map((note) => safe`<p>${note}</p>`),
  ];
  const details =
    folded.length > 0 &&
    safe`<details><summary>Show ${isFaulty || fixes.length === 0 ? "more" : "what it is"}</summary>${folded}</details>`;
  return section(
    runtime.gate.name,
    safe`<div><i class="dot ${tone}"></i>${state}</div>${[isFaulty && list, retry, details]}`,
  );
}

/** Tests the classifier, so that a mended fault need not wait for the next unclear line. */
export async function checkAgain({ runtime, agent }: ViewRequest): Promise<string> {
  const [check] = await checkClassifier(runtime, agent);
  const steps = runtime.logic.steps.filter(({ name }) => name === "classifier");
  if (check && check.status !== "fail") for (const step of steps) runtime.health.worked(step);
  return (
    check?.detail ?? "This gate has no classifier. The next message will show whether it works."
  );
}
