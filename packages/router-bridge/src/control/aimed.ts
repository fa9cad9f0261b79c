import { isReplyInDoubt, repliedJob, type Reply } from "../decide/meant-job.ts";
import type { Router } from "./router.ts";
import { runWorkCommand, type WorkCommandName } from "./work-commands.ts";
import type { WorkRequest } from "./work-request.ts";

const NAMES_JOB = /\b[\da-f]{6}\b/iu;

export const WHICH_JOB =
  'I cannot tell which job that message is about, so I changed nothing. Reply to a message that starts with "Job", or write it as no reply to mean the last one. /router jobs lists them.';

/** Runs an order about a job's changes. In reply to a job's message, it means that job. */
export async function runAimed(
  name: WorkCommandName,
  router: Router,
  request: WorkRequest & Reply,
): Promise<string> {
  const { jobs } = router;
  if (NAMES_JOB.test(request.args)) return runWorkCommand(name, router, request);
  if (isReplyInDoubt(jobs, request)) return WHICH_JOB;
  const job = repliedJob(jobs, request);
  return runWorkCommand(
    name,
    router,
    job ? { ...request, place: job.place, job: job.id } : request,
  );
}
