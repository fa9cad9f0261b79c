import type { Situation } from "@openclaw-gates/gate-core/internal";
import type { Job } from "../jobs/job.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { isStopRequest } from "./addressing.ts";
import { callsAgent, isFromAsker } from "./after-job.ts";
import { activeFor, repliedJob } from "./meant-job.ts";
import { permissionAnswer, repliesToRequest } from "./permission-answer.ts";
import { asksHowFar, asksStatus } from "./phrases.ts";
import { ownWords } from "./quotations.ts";
import type { RouterReason } from "./reasons.ts";

type Line = Pick<Situation, "message" | "self">;

/** The job that is waiting for the rest of this sender's paste. */
export function gatheringJob(jobs: Jobs, line: Pick<Line, "message">): Job | undefined {
  return jobs
    .active()
    .findLast(
      (job) =>
        job.paste?.isOpen() && job.isAt(line.message.place) && isFromAsker(line, job.record()),
    );
}

/** The job whose question a line answers. */
export function askingJob(jobs: Jobs, line: Line): Job | undefined {
  const job = activeFor(jobs, line.message).find(
    ({ prompts }) => prompts.waiting()?.kind === "question",
  );
  return job && (isFromAsker(line, job.record()) || callsAgent(line)) ? job : undefined;
}

/** Why a trusted sender's line is for a job under way, even after the router was switched off. */
export function forJobUnderWay(jobs: Jobs, line: Line): RouterReason | undefined {
  const { message, self } = line;
  const isOwn = ownWords(message) !== "";
  const active = activeFor(jobs, message);
  const mayStop = active.length > 0 || repliedJob(jobs, message) !== undefined;
  if (isOwn && mayStop && isStopRequest(message, self)) return "stop_request";
  if (gatheringJob(jobs, line)) return "joins_task";
  if (!isOwn) return undefined;
  const mayAsk = callsAgent(line) || active.some((job) => isFromAsker(line, job.record()));
  if (active.length > 0 && mayAsk && asksStatus(message.text, self.names)) return "asks_status";
  if (active.length > 0 && asksHowFar(message.text, self.names)) return undefined;
  if (permissionAnswer(line, active) || repliesToRequest(line)) return "answers_request";
  return askingJob(jobs, line) && "answers_job";
}
