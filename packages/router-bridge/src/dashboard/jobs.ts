import { chatKey, roomKey } from "@openclaw-gates/gate-core";
import { ago, duration, messageOf, printable, shortened } from "@openclaw-gates/gate-core/internal";
import {
  facts,
  type Html,
  safe,
  section,
  type ViewRequest,
  type Views,
} from "@openclaw-gates/gate-core/tools";
import { diffOf } from "../control/change-commands.ts";
import type { Router } from "../control/router.ts";
import { isOver, type JobRecord } from "../jobs/store.ts";
import type { JobChanges } from "../workspace/records.ts";
import { jobFigures } from "./figures.ts";
import { orderActions, orderButtons, type Work } from "./orders.ts";

const LIST_LENGTH = 50;
const DIFF_LINES = 3000;
const TASK_LENGTH = 300;
const REASON_LENGTH = 1000;
const LINE_KINDS: Readonly<Record<string, string>> = { "+": "added", "-": "removed" };
const STATES: Readonly<Record<JobRecord["state"], readonly [tone: string, words: string]>> = {
  queued: ["spend", "Waiting for its turn"],
  running: ["spend", "At work"],
  succeeded: ["claimed", "Done"],
  failed: ["fault", "Failed"],
  handed_back: ["fault", "Handed to the main agent, because the coding agent did not start"],
  timed_out: ["fault", "Ran out of time"],
  cancelled: ["passed", "Cancelled"],
  interrupted: ["passed", "Cut off by a restart"],
};
const REASON_GONE =
  "Its chat has the reason. To keep reasons here over a restart, set storeJobText to true in the plugin's config.";

async function diffBlock(router: Router, changes: JobChanges, after: string): Promise<Html> {
  let lines;
  try {
    lines = (await diffOf(router, { ...changes, after })).split("\n");
  } catch (error) {
    return safe`<p>${messageOf(error)}</p>`;
  }
  if (lines.join("") === "") return safe`<p>It changed no file that git holds.</p>`;
  const shown = lines
    .slice(0, DIFF_LINES)
    .map(
      (line) =>
        safe`<span class="${LINE_KINDS[line.charAt(0)] ?? ""}">${line.replace(/\p{Bidi_Control}/gu, "�")}\n</span>`,
    );
  const cut =
    lines.length > DIFF_LINES && safe`<p>Only the first ${String(DIFF_LINES)} lines are shown.</p>`;
  return safe`<pre id="diff" tabindex="0">${shown}</pre>${cut}`;
}

async function itemOf(
  router: Router,
  request: ViewRequest,
  job: JobRecord,
  work: Work,
): Promise<Html> {
  const { id, at, place, durationMs, task, branch, report } = job;
  const changes = work.changes.find((each) => each.job === id);
  const [tone, state] = changes?.isUndone ? ["passed", "Undone"] : STATES[job.state];
  const small = facts([
    ago(at, router.services.now()),
    request.runtime.engine.roomNames.labelOf(roomKey(place)),
    branch,
    durationMs !== undefined && duration(durationMs),
  ]);
  const reason = report?.split("\n").map(printable).join("\n") ?? REASON_GONE;
  const isOpen = id === request.query.job;
  const after = isOver(job) ? changes?.after : undefined;
  const orders = orderButtons(router, request, job, work);
  return safe`<li id="job-${id}"><small><b>Job ${id}</b>${small}</small>${[
    task && safe`<q dir="auto">${printable(shortened(task, TASK_LENGTH))}</q>`,
    safe`<p><i class="dot ${tone}"></i>${state}</p>`,
    job.state === "failed" &&
      safe`<p class="said" dir="auto">${shortened(reason, REASON_LENGTH)}</p>`,
    safe`<div class="buttons" id="orders-${id}">${[
      after &&
        safe`<button id="diff-${id}" name="job" value="${isOpen ? "" : id}" aria-expanded="${String(isOpen)}">${isOpen ? "Hide" : "Show"} the diff</button>`,
      request.canAct && orders,
    ]}</div>`,
    !request.canAct &&
      orders.length > 0 &&
      safe`<details><summary>Show its orders</summary>${orders}</details>`,
    isOpen && changes && after && (await diffBlock(router, changes, after)),
  ]}</li>`;
}

async function draw(router: Router, request: ViewRequest): Promise<Html> {
  const { selection, room } = request;
  const all = router.jobs
    .history()
    .filter(({ at }) => at >= (selection.since ?? 0))
    .filter(({ place }) => !room || room.id === chatKey(place))
    .reverse();
  const work = router.workbench.records.read();
  const items = all.slice(0, LIST_LENGTH).map((job) => itemOf(router, request, job, work));
  const note =
    all.length === 0
      ? "No job has run in this period."
      : all.length > LIST_LENGTH && `The latest ${LIST_LENGTH} of ${all.length}.`;
  return section("Jobs", safe`<ol class="missed">${await Promise.all(items)}</ol>`, note);
}

/** What the router adds to the dashboard, to `stats` and to the report. */
export function routerViews(router: Router): Views {
  return {
    jobs: {
      label: "Jobs",
      drawnFor: "any",
      draw: (request) => draw(router, request),
      actions: orderActions(router),
      figures: jobFigures,
    },
  };
}
