import type { Conversation, Decision, Identity, Message } from "@openclaw-gates/gate-core";
import { isStopRequest, withoutName } from "../decide/addressing.ts";
import { addsToTask, answersJob, commandIn, isFromAsker } from "../decide/after-job.ts";
import type { Forwards } from "../decide/forwards.ts";
import { withQuotation } from "../decide/quotations.ts";
import { about } from "../jobs/wording.ts";
import { isJobFollowUp, pointsBack } from "../task/assess.ts";
import { cancelJobs } from "./job-commands.ts";
import type { Router } from "./router.ts";
import { backendForJob } from "./status.ts";
import { changesAt, runWorkCommand, type WorkCommandName } from "./work-commands.ts";

function identityOf({ host }: Router, agent: string): Identity {
  return host.agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };
}

/** Whether a message belongs to a job, so that no room gate may skip it. */
export function belongsToJob(router: Router, message: Message): boolean {
  const { jobs } = router;
  const active = jobs.active(message.place);
  const job = active.at(-1)?.record() ?? jobs.recent(message.place);
  if (!job) return false;
  const self = identityOf(router, message.agent);
  if (active.length > 0 && isStopRequest(message, self)) return true;
  if (job.agent !== message.agent || !isFromAsker({ message }, job)) return false;
  return (
    active.some(({ prompts }) => prompts.waiting()?.kind === "question") ||
    commandIn({ message, self }) !== undefined ||
    answersJob({ message }, job) ||
    addsToTask({ message }, job) ||
    isJobFollowUp(message.text)
  );
}

/** Without a record or a branch of the plugin's own, the order is one for the coding agent. */
function isOwnCommand(router: Router, name: WorkCommandName, { place }: Message): boolean {
  if (router.config.workspace === "worktree") return true;
  return name === "diff" || name === "undo"
    ? changesAt(router, place).length > 0
    : name === "discard";
}

/** The answer to a message that starts no job. */
async function answer(
  router: Router,
  reason: string,
  message: Message,
  conversation: Conversation,
): Promise<string | undefined> {
  const { place, agent } = message;
  const { jobs, config } = router;
  const self = identityOf(router, agent);
  if (reason === "stop_request") return cancelJobs(router, place, jobs.active(place));
  if (reason === "too_old") {
    return `That message is over ${config.maxMessageAgeMinutes} minutes old, so I did not act on it. If you still want it, send it again, or send /router run and the task.`;
  }
  if (reason === "answers_job") {
    const job = jobs.active(place).find(({ prompts }) => prompts.waiting()?.kind === "question");
    job?.prompts.answer(withoutName(conversation.wholeText(), self).trim());
    return job && about(job.record(), "passed on.");
  }
  const name = reason === "work_order" ? commandIn({ message, self }) : undefined;
  if (!name || !isOwnCommand(router, name, message)) return undefined;
  return runWorkCommand(name, router, { place, agent, args: "", address: conversation.address });
}

/** Carries out a `delegate`. False hands the message to the native agent after all. */
export async function applyDelegated(
  router: Router,
  forwards: Forwards,
  { reason }: Decision,
  message: Message,
  conversation: Conversation,
): Promise<boolean> {
  const said = await answer(router, reason, message, conversation);
  if (said !== undefined) {
    conversation.reply(said);
    return true;
  }
  const { place, agent } = message;
  const followsUp =
    reason === "job_follow_up" || reason === "work_order" || pointsBack(message.text);
  const earlier = followsUp ? router.jobs.recent(place) : undefined;
  // Steps read a clipped text, but a backend needs all of a pasted log.
  const text = conversation.wholeText();
  return router.jobs.submit({
    text,
    brief: withQuotation(text, conversation.quoted ?? forwards.before(message)),
    attachments: message.media === "audio" ? [] : conversation.attachments,
    backend: earlier?.backend ?? backendForJob(router, place),
    place,
    agent,
    sessionKey: message.sessionKey,
    senderId: message.sender.id,
    messageId: message.id,
    at: message.at,
    address: conversation.address,
    canHandBack: true,
    reply: (first) => conversation.reply(first),
  });
}
