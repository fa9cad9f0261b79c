import type { Situation } from "@openclaw-gates/gate-core/internal";
import type { Job } from "../jobs/job.ts";
import { requestIn } from "../jobs/prompt-wording.ts";
import type { Prompt } from "../jobs/prompts.ts";
import { isPartOf, jobIdIn } from "../jobs/wording.ts";
import { callsAgent, commandIn, isFromAsker, isQuestion } from "./after-job.ts";
import { yesOrNo } from "./phrases.ts";

/** A yes may be for whatever else was said from this long before the request. */
const OTHER_TALK_MS = 2 * 60_000;
/** A yes that follows a job's next request this closely was written for the one before. */
const READING_MS = 2000;
/** Channels date a message to the second. */
const DATING_MS = 1000;
/** Up to four words, or a few letters of a script without spaces. */
const SHORT_LINE = /^(?:[^\s\p{sc=Han}\p{sc=Hira}]{1,20}(?:\s+|$)){1,4}$|^.{1,8}$/u;

type Line = Pick<Situation, "message" | "self">;

/** `unclear` allows nothing, and has the router say that the request still waits. */
export interface PermissionAnswer {
  readonly job: Job;
  readonly says: "yes" | "no" | "unclear";
}

function inReply({ message, self }: Line, job: Job, prompt: Prompt): PermissionAnswer | undefined {
  const line = message.agentsLine ?? "";
  const said = yesOrNo(message.text, self.names);
  if (requestIn(line) === prompt.number)
    return { job, says: said === "yes" || said === "no" ? said : "unclear" };
  const mayBeOwn = line === "" || jobIdIn(line) !== undefined || isPartOf(prompt.text, line);
  return said && mayBeOwn ? { job, says: "unclear" } : undefined;
}

function inRoom(
  line: Line,
  job: Job,
  prompt: Prompt,
  isAlone: boolean,
): PermissionAnswer | undefined {
  const { message, self } = line;
  const isAsker = isFromAsker(line, job.record());
  if (message.replyTo || !(isAsker || callsAgent(line))) return undefined;
  const said = yesOrNo(message.text, self.names);
  const isLastWord = job.otherTalkAt() < prompt.at - OTHER_TALK_MS;
  if (said === undefined) {
    const mayAnswer = isAsker && isLastWord && SHORT_LINE.test(message.text) && !commandIn(line);
    return mayAnswer ? { job, says: "unclear" } : undefined;
  }
  const hasRead = message.at > prompt.at + (prompt.number > 1 ? READING_MS : -DATING_MS);
  const isSure = said !== "more" && isAsker && isAlone && isLastWord && hasRead;
  return { job, says: isSure ? said : "unclear" };
}

/** What a trusted sender's line says to a permission request of one of these jobs. */
export function permissionAnswer(line: Line, jobs: readonly Job[]): PermissionAnswer | undefined {
  const { message } = line;
  const waiting = jobs.filter(({ prompts }) => prompts.waiting());
  const job = waiting.find(
    (each) =>
      each.prompts.waiting()?.kind === "permission" && each.record().agent === message.agent,
  );
  const prompt = job?.prompts.waiting();
  if (!job || !prompt || isQuestion(message.text)) return undefined;
  return message.agentsLine === undefined
    ? inRoom(line, job, prompt, waiting.length === 1)
    : inReply(line, job, prompt);
}

/** A yes or no in reply to a request, which is for the router even when that is no longer open. */
export function repliesToRequest({ message, self }: Line): boolean {
  return (
    requestIn(message.agentsLine ?? "") !== undefined &&
    yesOrNo(message.text, self.names) !== undefined
  );
}
