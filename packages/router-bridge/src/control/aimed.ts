import { isReplyInDoubt, repliedJob, type Reply } from "../decide/meant-job.ts";
import { say } from "../language/say.ts";
import type { Router } from "./router.ts";
import { runWorkCommand, type WorkCommandName } from "./work-commands.ts";
import type { WorkRequest } from "./work-request.ts";

const NAMES_JOB = /\b[\da-f]{6}\b/iu;

/** Runs an order about a job's changes. In reply to a job's message, it means that job. */
export async function runAimed(
  name: WorkCommandName,
  router: Router,
  request: WorkRequest & Reply,
): Promise<string> {
  const { jobs } = router;
  if (NAMES_JOB.test(request.args)) return runWorkCommand(name, router, request);
  if (isReplyInDoubt(jobs, request)) return say(request, "whichJob");
  const job = repliedJob(jobs, request);
  return runWorkCommand(
    name,
    router,
    job ? { ...request, place: job.place, job: job.id } : request,
  );
}
