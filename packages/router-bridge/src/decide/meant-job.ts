import { chatKey, type Message, roomKey } from "@openclaw-gates/gate-core";
import type { Job } from "../jobs/job.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { JobRecord } from "../jobs/store.ts";
import { isPartOf, jobIdIn } from "../jobs/wording.ts";

/** Where a message or a command stands, and what it replies to. */
export type Reply = Pick<Message, "place" | "replyToId" | "agentsLine" | "root">;

/** A chat splits a long message, and only its first part names the job. */
function byContent(jobs: Jobs, known: readonly JobRecord[], line: string): JobRecord | undefined {
  const waiting = new Map(jobs.active().map((job) => [job.record().id, job.prompts.waiting()]));
  const [only, other] = known.filter(({ id, report = waiting.get(id)?.text ?? "" }) =>
    isPartOf(report, line),
  );
  return other ? undefined : only;
}

/**
 * The job whose message this replies to. On Slack and its like, a reply is a thread under that
 * message, which counts until the thread has a job, a repository or a session of its own.
 */
export function repliedJob(jobs: Jobs, reply: Reply): JobRecord | undefined {
  const { place, replyToId, agentsLine, root } = reply;
  if (!agentsLine && !replyToId && place.thread === undefined) return undefined;
  const known = jobs.history().filter((job) => chatKey(job.place) === chatKey(place));
  const named = (text: string): JobRecord | undefined => {
    const id = jobIdIn(text);
    return known.find((job) => job.id === id);
  };
  const authorOf = (id: string | undefined): JobRecord | undefined =>
    known.find(({ posts }) => posts?.some((each) => each === id));
  if (agentsLine && jobIdIn(agentsLine)) return named(agentsLine);
  const quoted =
    (replyToId === place.thread ? undefined : authorOf(replyToId)) ??
    (agentsLine ? byContent(jobs, known, agentsLine) : undefined);
  if (quoted || place.thread === undefined) return quoted;
  const isOwn = known.some((job) => roomKey(job.place) === roomKey(place));
  if (isOwn || jobs.isSetUp(place)) return undefined;
  const posted = known.findLast(({ address }) => String(address?.threadId) === place.thread);
  return posted ?? authorOf(place.thread) ?? (root && named(root.text));
}

/** It replies to a message of the agent's that may be of any job there, or of one that is forgotten. */
export function isReplyInDoubt(jobs: Jobs, reply: Reply): boolean {
  const { agentsLine, place } = reply;
  if (agentsLine === undefined || repliedJob(jobs, reply)) return false;
  return jobIdIn(agentsLine) !== undefined || jobs.history(place).length > 1;
}

/** The jobs under way that a message can mean: the one that it replies to, else all that are there. */
export function activeFor(jobs: Jobs, reply: Reply): Job[] {
  const active = jobs.active();
  if (active.length === 0) return active;
  const id = jobIdIn(reply.agentsLine ?? "") ?? repliedJob(jobs, reply)?.id;
  if (id === undefined) return jobs.active(reply.place);
  return active.filter(
    (job) => job.record().id === id && chatKey(job.record().place) === chatKey(reply.place),
  );
}
