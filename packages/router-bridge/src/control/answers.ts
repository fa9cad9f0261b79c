import { CommandError, type CommandRequest } from "@openclaw-gates/gate-core";
import { activeFor } from "../decide/meant-job.ts";
import type { PermissionAnswer } from "../decide/permission-answer.ts";
import type { Job } from "../jobs/job.ts";
import { requestIn } from "../jobs/prompt-wording.ts";
import type { Prompt } from "../jobs/prompts.ts";
import { about } from "../jobs/wording.ts";
import { say, type Spoken } from "../language/say.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";

/** A button names its job and its prompt: `3fa2c1.2`. */
const BUTTON = /^([\da-f]{6}\.\d+)\s+(.+)$/su;

function waitingJob(
  router: Router,
  request: CommandRequest,
  target: string,
  kind?: Prompt["kind"],
): Job {
  requireTrusted(router, request);
  const [id, number = id ? undefined : requestIn(request.agentsLine ?? "")] = target
    .trim()
    .toLowerCase()
    .split(".");
  const place = requirePlace(request);
  const meant = activeFor(router.jobs, id ? { place } : { ...request, place });
  // Every agent in a room may get the command, and it must answer one prompt only.
  const waiting = meant.filter((job) => {
    const [record, prompt] = [job.record(), job.prompts.waiting()];
    const fits =
      prompt &&
      (kind ?? prompt.kind) === prompt.kind &&
      Number(number ?? prompt.number) === prompt.number;
    return fits && record.agent === request.agent && (!id || record.id === id);
  });
  const [job] = waiting;
  if (!job && number) throw new CommandError(say({}, "settled"));
  if (!job)
    throw new CommandError(
      `No job of mine is waiting for ${kind === "question" ? "an answer" : "permission"} here.`,
    );
  if (waiting.length > 1) throw new CommandError("Several jobs are waiting. Add the id of one.");
  return job;
}

export function approve(router: Router, request: CommandRequest): string {
  const target = request.args.replace(/\balways\b/iu, "");
  const isAlways = target !== request.args;
  const job = waitingJob(router, request, target, "permission");
  job.prompts.answer(isAlways ? "always" : "once");
  return about(
    job.record(),
    isAlways ? "approved, and it will not ask for this again in this session." : "approved.",
  );
}

/** Also leaves a question to the agent. */
export function deny(router: Router, request: CommandRequest): string {
  const job = waitingJob(router, request, request.args);
  job.prompts.answer("");
  return about(job.record(), "denied.");
}

/** Acts on a plain yes or no. */
export function settle(asked: Spoken, heard: PermissionAnswer | undefined): string {
  const prompt = heard?.job.prompts.waiting();
  if (!heard || !prompt) return say(asked, "settled");
  if (heard.says === "unclear") return prompt.reminder;
  heard.job.prompts.answer(heard.says === "yes" ? "once" : "");
  return about(heard.job.record(), say(asked, heard.says === "yes" ? "approved" : "denied"));
}

export function answer(router: Router, request: CommandRequest): string {
  const [, target = "", text = request.args.trim()] = BUTTON.exec(request.args.trim()) ?? [];
  const job = waitingJob(router, request, target, "question");
  if (text === "") throw new CommandError("Add your answer, as in /router answer Postgres.");
  job.prompts.answer(text);
  return about(job.record(), "passed on.");
}
