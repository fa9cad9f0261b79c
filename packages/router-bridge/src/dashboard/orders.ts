import { CommandError } from "@openclaw-gates/gate-core";
import { change, type Html, type View, type ViewRequest } from "@openclaw-gates/gate-core/tools";
import { cancel } from "../control/job-commands.ts";
import type { Router } from "../control/router.ts";
import { runWorkCommand } from "../control/work-commands.ts";
import { asked } from "../control/work-request.ts";
import { isOver, type JobRecord } from "../jobs/store.ts";
import { isChanged } from "../workspace/recording.ts";
import type { WorkRecords } from "../workspace/records.ts";

const LABELS = {
  cancel: "Cancel",
  undo: "Undo",
  redo: "Redo",
  merge: "Merge the branch",
  pr: "Open a pull request",
  discard: "Discard the branch",
} as const;
type Order = keyof typeof LABELS;

/** The orders that ask before they act, each with the label of its yes. */
const YES: Partial<Record<Order, string>> = {
  pr: "Yes, publish my commits too",
  discard: "Yes, throw the work away",
};

export type Work = ReturnType<WorkRecords["read"]>;

function ordersFor(job: JobRecord, { changes, branches }: Work): Order[] {
  if (!isOver(job)) return ["cancel"];
  const own = changes.find((each) => each.job === job.id);
  if (own?.after === undefined) return [];
  const isOpen = branches.some(({ lane, name }) => lane === own.lane && name === own.branch);
  if (own.branch !== undefined && !isOpen) return [];
  const turning: Order[] = isChanged({ ...own, after: own.after })
    ? [own.isUndone ? "redo" : "undo"]
    : [];
  return isOpen ? [...turning, "merge", "pr", "discard"] : turning;
}

/** What can be done with a job now. Without buttons, each is a command for the job's own chat. */
export function orderButtons(
  router: Router,
  request: ViewRequest,
  job: JobRecord,
  work: Work,
): Html[] {
  const lane = work.changes.find((each) => each.job === job.id)?.lane;
  return ordersFor(job, work).map((order) => {
    const words = [order, job.id];
    const isOnBranch = order === "merge" || order in YES;
    if (!request.canAct) {
      const how = isOnBranch ? "reply to the job's message with" : "send this in its chat";
      const command = `/router ${isOnBranch ? order : words.join(" ")}`;
      return change(request, { label: `${LABELS[order]}: ${how}`, words, command });
    }
    const question = asked(router, { agent: job.agent, place: job.place, args: "" }, order);
    const yes = question?.lane === lane && YES[order];
    return change(request, { label: yes || LABELS[order], words: yes ? [...words, "yes"] : words });
  });
}

/** Each runs the chat's own order, as a reply to the job would. */
export function orderActions(router: Router): View["actions"] {
  async function run(order: Order, { args: { words = [] } }: ViewRequest): Promise<string> {
    const [id, ...rest] = words;
    const job = router.jobs.history().find((each) => each.id === id);
    if (!job) throw new CommandError("That job is no longer on record.");
    const { agent, place } = job;
    if (order !== "cancel")
      return runWorkCommand(order, router, { agent, place, job: job.id, args: rest.join(" ") });
    // From no chat of the job's, so that its own chat still gets the report.
    const elsewhere = { channel: "dashboard", chat: "" };
    const owner = { isOwner: true, hasOwner: true, isBot: false };
    return cancel(router, { agent, place: elsewhere, args: job.id, ...owner });
  }
  const orders = Object.keys(LABELS) as Order[];
  return Object.fromEntries(
    orders.map((order) => [order, (request: ViewRequest) => run(order, request)]),
  );
}
