import type { Decision, Identity, Message, Reading } from "@openclaw-gates/gate-core";
import type { Conversation } from "@openclaw-gates/gate-core/internal";
import { withoutName } from "../decide/addressing.ts";
import { addsToTask, answersJob, commandIn, isFromAsker } from "../decide/after-job.ts";
import type { Forwards } from "../decide/forwards.ts";
import { activeFor, repliedJob } from "../decide/meant-job.ts";
import { permissionAnswer } from "../decide/permission-answer.ts";
import { ownWords, withQuotation } from "../decide/quotations.ts";
import { askingJob, forJobUnderWay, gatheringJob } from "../decide/under-way.ts";
import { about, duration, isAboutJob, notYet } from "../jobs/wording.ts";
import { languageOf } from "../language/detect.ts";
import { say, type Spoken } from "../language/say.ts";
import { isJobFollowUp, pointsBack } from "../task/assess.ts";
import { runAimed } from "./aimed.ts";
import { settle } from "./answers.ts";
import { following, stopMeant } from "./job-commands.ts";
import type { Router } from "./router.ts";
import { backendForJob } from "./status.ts";
import type { WorkCommandName } from "./work-commands.ts";
import { changesAt } from "./work-request.ts";

function identityOf({ host }: Router, agent: string): Identity {
  return host.agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };
}

/** Whether a message belongs to a job, so that no room gate may skip it. */
export function belongsToJob(router: Router, message: Message, reading?: Reading): boolean {
  const { jobs } = router;
  const job =
    repliedJob(jobs, message) ??
    jobs.active(message.place).at(-1)?.record() ??
    jobs.recent(message.place);
  if (!job) return false;
  const self = identityOf(router, message.agent);
  const underWay = forJobUnderWay(jobs, { message, self });
  if (underWay === "stop_request") return true;
  const askers = [job, ...jobs.active(message.place).map((each) => each.record())];
  if (!askers.some((each) => each.agent === message.agent && isFromAsker({ message }, each)))
    return false;
  return (
    underWay !== undefined ||
    commandIn({ message, self }) !== undefined ||
    answersJob({ message }, job) ||
    addsToTask({ message }, job) ||
    isJobFollowUp(message.text, reading)
  );
}

/** Without a record or a branch of the plugin's own, the order is one for the coding agent. */
function isOwnCommand(router: Router, name: WorkCommandName, message: Message): boolean {
  if (router.config.workspace === "worktree") return true;
  const { place } = repliedJob(router.jobs, message) ?? message;
  return name === "diff" || name === "undo"
    ? changesAt(router, place).length > 0
    : name === "discard";
}

/** The answer to a message that starts no job. */
async function answer(
  router: Router,
  reason: string,
  message: Message & Spoken,
  conversation: Conversation,
): Promise<string | undefined> {
  const { jobs, config, services } = router;
  const self = identityOf(router, message.agent);
  const line = { message, self };
  if (reason === "stop_request") return stopMeant(router, message);
  if (reason === "answers_request")
    return settle(message, permissionAnswer(line, activeFor(jobs, message)));
  if (reason === "asks_status") {
    const states = activeFor(jobs, message).map(
      (job) => job.prompts.waiting()?.reminder ?? notYet(message, job.record(), services.now()),
    );
    return states.join("\n\n") || say(message, "noJob");
  }
  if (reason === "too_old") {
    const time = duration(message, config.maxMessageAgeMinutes * 60_000);
    return say(message, "tooOld", { time });
  }
  if (reason === "answers_job") {
    const job = askingJob(jobs, line);
    job?.prompts.answer(withoutName(conversation.wholeText(), self).trim());
    return job && about(job.record(), say(job.record(), "passedOn"));
  }
  if (isAboutJob(message.agentsLine ?? "") && !repliedJob(jobs, message))
    return say(message, "whichJob");
  const name = reason === "work_order" ? commandIn(line) : undefined;
  if (!name || !isOwnCommand(router, name, message)) return undefined;
  return runAimed(name, router, { ...message, args: "", address: conversation.address });
}

/** Adds a message to the task that waits for it. False if that job has begun meanwhile. */
function joinTask({ jobs }: Router, message: Message, conversation: Conversation): boolean {
  const job = gatheringJob(jobs, { message });
  const text = conversation.wholeText();
  // Every agent in the room gets the piece, and it is added once.
  if (job?.record().agent === message.agent) {
    job.paste?.add({
      text,
      brief: ownWords(message) === "" ? withQuotation("", { text }).trim() : text,
      attachments: conversation.attachments,
    });
  }
  return job !== undefined;
}

/** Carries out a `delegate`. False hands the message to the native agent after all. */
export async function applyDelegated(
  router: Router,
  forwards: Forwards,
  { reason }: Decision,
  message: Message,
  conversation: Conversation,
): Promise<boolean> {
  if (reason === "joins_task") {
    if (joinTask(router, message, conversation)) return true;
    if (ownWords(message) === "") return false;
  }
  const self = identityOf(router, message.agent);
  const last = repliedJob(router.jobs, message) ?? router.jobs.history(message.place).at(-1);
  const language = await languageOf(
    withoutName(ownWords(message), self),
    self.names,
    last?.language,
  );
  const said = await answer(router, reason, { ...message, language }, conversation);
  if (said !== undefined) {
    // Telegram takes no reply to a message once a command has followed it.
    const { address } = conversation;
    if (!conversation.reply(said) && address) await router.host.send(address, said);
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
    language,
    attachments: message.media === "audio" ? [] : conversation.attachments,
    backend: earlier?.backend ?? backendForJob(router, place),
    place,
    agent,
    sessionKey: message.sessionKey,
    senderId: message.sender.id,
    messageId: message.id,
    at: message.at,
    address: conversation.address,
    ...following(
      router,
      message,
      withQuotation(text, conversation.quoted ?? forwards.before(message)),
    ),
    canHandBack: true,
    reply: (first) => conversation.reply(first),
  });
}
