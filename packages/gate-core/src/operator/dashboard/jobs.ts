import { messageOf } from "../../model/failure.ts";
import { chatKey, roomKey } from "../../model/place.ts";
import { type Html, safe, section } from "../report/html.ts";
import type { ToolRequest } from "../request.ts";
import { ago, duration, printable } from "../wording.ts";
import type { Query } from "./query.ts";

const LIST_LENGTH = 50;
const DIFF_LINES = 3000;
const TASK_LENGTH = 300;
const TONES = { active: "spend", done: "claimed", failed: "fault", stopped: "passed" } as const;
const LINE_KINDS: Readonly<Record<string, string>> = { "+": "added", "-": "removed" };

function diffBlock(patch: string | undefined): Html {
  if (!patch) return safe`<p>No changes of this job are on record.</p>`;
  const lines = patch.split("\n");
  const shown = lines
    .slice(0, DIFF_LINES)
    .map(
      (line) =>
        safe`<span class="${LINE_KINDS[line.charAt(0)] ?? ""}">${line.replace(/\p{Bidi_Control}/gu, "�")}\n</span>`,
    );
  const cut =
    lines.length > DIFF_LINES && safe`<p>Only the first ${String(DIFF_LINES)} lines are shown.</p>`;
  return safe`<pre tabindex="0">${shown}</pre>${cut}`;
}

export async function jobsView({ runtime, selection }: ToolRequest, query: Query): Promise<Html> {
  const { logic, engine, services } = runtime;
  const all = (logic.jobs?.list() ?? []).filter(
    ({ place, at }) =>
      at >= (selection.since ?? 0) && (query.room ?? chatKey(place)) === chatKey(place),
  );
  const diff =
    all.some(({ id }) => id === query.job) &&
    (await logic.jobs
      ?.diff(query.job ?? "")
      .then(diffBlock, (error: unknown) => safe`<p>${messageOf(error)}</p>`));
  const items = all
    .slice(0, LIST_LENGTH)
    .map(({ id, at, place, state, status, durationMs, task, branch }) => {
      const facts = [
        ago(at, services.now()),
        engine.roomNames.labelOf(roomKey(place)),
        branch,
        durationMs && duration(durationMs),
      ];
      const isOpen = id === query.job;
      return safe`<li><small><b>Job ${id}</b>${facts.flatMap((fact) => (fact ? safe` · <bdi>${printable(fact)}</bdi>` : []))}</small>
      ${task && safe`<q dir="auto">${printable(task.slice(0, TASK_LENGTH))}</q>`}<p><i class="dot ${TONES[state]}"></i>${status}</p>
      ${state !== "active" && safe`<button id="job-${id}" name="job" value="${isOpen ? "" : id}" aria-expanded="${String(isOpen)}">${isOpen ? "Hide" : "Show"} the diff</button>`}${isOpen && diff}</li>`;
    });
  const note =
    all.length === 0
      ? "No job has run in this period."
      : all.length > LIST_LENGTH && `The latest ${LIST_LENGTH} of ${all.length}.`;
  return section("Jobs", safe`<ol class="missed">${items}</ol>`, note);
}
