import { addressOf, isCourtesy, type Situation } from "@openclaw-gates/gate-core/internal";
import type { WorkCommandName } from "../control/work-commands.ts";
import { senderKey } from "../jobs/order.ts";
import { mayGoOn, PASTE_PAUSE_MS } from "../jobs/paste.ts";
import { isOver, type JobRecord } from "../jobs/store.ts";
import { intentOf } from "../orders/intents.ts";
import { isCall } from "./addressing.ts";

/** Pieces of one thought come this close together. */
const PIECE_MS = 15_000;
const MAX_ANSWER_WORDS = 12;
const ASKS = /[?？؟]\W*$/u;
const ADDS_TO_TASK =
  /^(?:and|also|but|oh and|plus|keep|leave|use|make|don['’]?t|do not|without|with|only|just|it|they)\b/iu;

const COMMAND_OF: Readonly<Record<string, WorkCommandName>> = {
  undo: "undo",
  showChanges: "diff",
  pullRequest: "pr",
  merge: "merge",
  discard: "discard",
};

/** The command that a plain order stands for: "show me the diff". */
export function commandIn({
  message,
  self,
}: Pick<Situation, "message" | "self">): WorkCommandName | undefined {
  return COMMAND_OF[intentOf(message.text, self.names) ?? ""];
}

export function isQuestion(text: string): boolean {
  return ASKS.test(text);
}

export function isFromAsker({ message }: Pick<Situation, "message">, job: JobRecord): boolean {
  return job.sender === senderKey(message.place, message.sender.id);
}

export function callsAgent({ message, self }: Pick<Situation, "message" | "self">): boolean {
  const { isDirect, mention, text } = message;
  return (
    isDirect ||
    mention === "tag" ||
    mention === "reply" ||
    isCall(addressOf(text, [self]).get(self.id))
  );
}

/** The job ended on a question, and this is a reply to it, or a short line of its asker's. */
export function answersJob(situation: Pick<Situation, "message">, job: JobRecord): boolean {
  const { text, mention } = situation.message;
  if (!job.asks || ASKS.test(text) || (isCourtesy(text) && /thank|thx|cheers/iu.test(text)))
    return false;
  if (mention === "reply") return true;
  return isFromAsker(situation, job) && text.split(/\s+/u).length <= MAX_ANSWER_WORDS;
}

/** "Keep the column order", a moment after the task. */
export function addsToTask(situation: Pick<Situation, "message">, job: JobRecord): boolean {
  const { at, text } = situation.message;
  if (!isFromAsker(situation, job) || at < job.at || at - job.at > PIECE_MS) return false;
  // The rest of a paste that came too late to join it, or that a short line had announced.
  const isPasted = text.includes("\n") || mayGoOn(text) || mayGoOn(job.task ?? "");
  if (isPasted && at - job.at <= PASTE_PAUSE_MS) return true;
  if (ASKS.test(text) || isCourtesy(text) || !/\p{L}/u.test(text)) return false;
  // Only English openings are known, so in another script it is enough that the job is not over.
  return ADDS_TO_TASK.test(text) || (!isOver(job) && /[^\p{ASCII}\P{L}]/u.test(text));
}
