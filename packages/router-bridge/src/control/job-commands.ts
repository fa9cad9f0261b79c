import { CommandError, type CommandRequest, type Place } from "@openclaw-gates/gate-core";
import { activeFor, repliedJob, type Reply } from "../decide/meant-job.ts";
import { aboutEarlierJob } from "../decide/quotations.ts";
import type { Job } from "../jobs/job.ts";
import type { Order } from "../jobs/order.ts";
import { about, listing } from "../jobs/wording.ts";
import { say, type Spoken } from "../language/say.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";
import { backendForJob } from "./status.ts";

const MAX_JOBS_LISTED = 8;

const idIn = ({ args }: CommandRequest): string => args.trim().toLowerCase();

/** Stops jobs. The answer holds the final messages of those that belong to this conversation. */
async function cancelJobs(
  { jobs }: Router,
  asked: Spoken & { readonly place: Place },
  targets: readonly Job[],
): Promise<string> {
  const here = jobs.active(asked.place);
  const answers = targets.map(async (job) => {
    const isHere = here.includes(job);
    if (!job.stop("cancelled", isHere)) return about(job.record(), say(asked, "ended"));
    const report = await job.done;
    return isHere ? report : about(job.record(), say(asked, "stopped"));
  });
  return (await Promise.all(answers)).join("\n") || say(asked, "noJob");
}

/** Stops the job that a message replies to, or else all that are there. */
export async function stopMeant(router: Router, reply: Reply & Spoken): Promise<string> {
  const meant = activeFor(router.jobs, reply);
  const over = meant.length === 0 && repliedJob(router.jobs, reply);
  return over ? about(over, say(reply, "ended")) : cancelJobs(router, reply, meant);
}

/** What an order takes over from the job whose message it replies to. */
export function following({ jobs }: Router, reply: Reply, brief: string): Partial<Order> {
  const follows = repliedJob(jobs, reply);
  if (!follows) return { brief };
  const isLast = jobs.history(follows.place).at(-1)?.id === follows.id;
  return {
    follows,
    place: follows.place,
    backend: follows.backend,
    brief: isLast ? brief : aboutEarlierJob(brief, follows, reply.agentsLine),
  };
}

export function cancel(router: Router, request: CommandRequest): Promise<string> {
  requireTrusted(router, request);
  const place = requirePlace(request);
  const id = idIn(request);
  if (!id) return stopMeant(router, { ...request, place });
  const named = router.jobs.active().filter((job) => id === "all" || job.record().id === id);
  if (named.length === 0)
    throw new CommandError("No such job is running. /router jobs lists them.");
  return cancelJobs(router, { place }, named);
}

export async function run(router: Router, request: CommandRequest): Promise<string> {
  requireTrusted(router, request);
  const place = requirePlace(request);
  const text = request.args.trim();
  if (!text) throw new CommandError("Add the task, as in /router run fix the failing test.");
  let answer: string | undefined;
  const isTaken = await router.jobs.submit({
    ...request,
    text,
    place,
    at: router.services.now(),
    backend: backendForJob(router, place),
    ...following(router, { ...request, place }, text),
    canHandBack: false,
    needsReply: true,
    reply(first) {
      answer = first;
      return true;
    },
  });
  return (
    answer ??
    (isTaken
      ? "That task has had its job. See /router jobs."
      : "The plugin is reloading. Ask again.")
  );
}

/** Shows only this conversation's jobs, so that anyone in it may ask. */
export function listJobs({ jobs, services }: Router, request: CommandRequest): string {
  const place = requirePlace(request);
  const history = jobs.history(place);
  const id = idIn(request);
  if (id) {
    const job = history.find((each) => each.id === id);
    if (!job) throw new CommandError("This chat has no such job. /router jobs lists them.");
    return job.wholeAnswer ?? job.report ?? listing(job, services.now());
  }
  const latest = history.slice(-MAX_JOBS_LISTED);
  const active = jobs.active(place);
  // An active job that has its report is sending it just now.
  const unsent = latest.findLast(
    (job) => job.owed && !active.some((each) => each.record().id === job.id),
  );
  return [
    latest.map((job) => listing(job, services.now())).join("\n") || "No jobs here yet.",
    ...active.map((job) => job.prompts.waiting()?.text),
    unsent?.report,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function startAfresh(router: Router, request: CommandRequest): string {
  requireTrusted(router, request);
  router.jobs.startAfresh(requirePlace(request));
  return "The next job here starts a fresh session. Files and branches stay as they are.";
}
