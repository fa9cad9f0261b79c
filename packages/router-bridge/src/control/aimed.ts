import { isReplyInDoubt, repliedJob, type Reply } from "../decide/meant-job.ts";
import { about } from "../jobs/wording.ts";
import type { Router } from "./router.ts";
import { runWorkCommand, type WorkCommandName, type WorkRequest } from "./work-commands.ts";

const NAMES_JOB = /\b[\da-f]{6}\b/iu;

export const WHICH_JOB =
  'I cannot tell which job that message is about, so I changed nothing. Reply to a message that starts with "Job", or write it as no reply to mean the last one. /router jobs lists them.';

/** Runs an order about a job's changes. In reply to a job's message, it means that job. */
export async function runAimed(
  name: WorkCommandName,
  router: Router,
  request: WorkRequest & Reply,
): Promise<string> {
  const { jobs, workbench } = router;
  if (NAMES_JOB.test(request.args)) return runWorkCommand(name, router, request);
  if (isReplyInDoubt(jobs, request)) return WHICH_JOB;
  const job = repliedJob(jobs, request);
  if (!job) return runWorkCommand(name, router, request);
  const aimed = { ...request, place: job.place, job: job.id };
  if (name === "diff" || name === "undo")
    return runWorkCommand(name, router, { ...aimed, args: job.id });
  const open = workbench.records.branchAt(workbench.locate({ ...aimed, text: "" }).lane);
  return open?.name === job.branch
    ? runWorkCommand(name, router, aimed)
    : about(job, "its branch is not the one that is open here, so I changed nothing.");
}
