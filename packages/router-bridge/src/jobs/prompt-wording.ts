import { quote } from "@openclaw-gates/gate-core";
import type { Action, Question } from "../backends/backend.ts";
import type { Wording } from "./prompts.ts";
import { fenced, MASKED } from "./showing.ts";
import type { JobRecord } from "./store.ts";
import { about, duration } from "./wording.ts";

/** A command is shown whole, up to what one message holds. A diff is cut to a phone's screen or two. */
const COMMAND_LENGTH = 3000;
const DIFF_LENGTH = 1200;
const LINE_LENGTH = 300;
const QUESTION_LENGTH = 1500;
const MAX_BUTTONS = 5;
const LABEL_LENGTH = 30;

const ASKS = "the agent asks permission";
const STILL_WAITS = "it still waits for your permission";
const REQUEST = new RegExp(
  String.raw`^(?:\S{1,40} )?Job \w{6}: (?:${ASKS}|${STILL_WAITS})(?: \(request (\d+)\))? for\b`,
  "u",
);

/** Which of its job's permission requests a message puts. */
export function requestIn(text: string): number | undefined {
  const found = REQUEST.exec(text);
  return found ? Number(found[1] ?? 1) : undefined;
}

export function permissionPrompt(job: JobRecord, action: Action, timeoutMs: number): Wording {
  const { title, command, diff } = action;
  const covered = diff && !command ? "further edits of this file" : "exactly this again";
  const always = ` /router approve always also allows ${covered} for the rest of this session.`;
  const shown = [
    fenced(title, LINE_LENGTH),
    command && fenced(command, COMMAND_LENGTH),
    diff && fenced(diff, command ? LINE_LENGTH : DIFF_LENGTH, "diff"),
    // An agent could write an env file so as to have a part of its command hidden.
    command?.includes(MASKED) && `${MASKED} stands for a secret. Deny it if none belongs there.`,
  ].filter(Boolean);
  const worded = (opening: string, number: number, closing: string): string =>
    about(
      job,
      [`${opening}${number > 1 ? ` (request ${number})` : ""} for`, ...shown, closing].join("\n"),
    );
  const choices = { Approve: "approve", Always: "approve always", Deny: "deny" };
  return (number) => ({
    kind: "permission",
    text: worded(
      ASKS,
      number,
      `Reply yes or no, or send /router approve or /router deny.${always} No answer in ${duration(timeoutMs)} denies it.`,
    ),
    reminder: worded(
      STILL_WAITS,
      number,
      "Reply to this message with just yes or no, or send /router approve or /router deny.",
    ),
    buttons: Object.entries(choices).map(([label, verb]) => ({
      label,
      command: `/router ${verb} ${job.id}.${number}`,
    })),
  });
}

export function questionPrompt(job: JobRecord, { text, choices }: Question): Wording {
  const lines = [
    `the agent asks: ${quote(text, QUESTION_LENGTH)}`,
    ...choices.map(
      ({ label, hint }, at) =>
        `${at + 1}. ${quote(hint ? `${label}: ${hint}` : label, LINE_LENGTH)}`,
    ),
    `Answer here${choices.length > 0 ? " with a number or" : ""} in your own words. /router deny leaves it to the agent.`,
  ];
  const pressable = choices.length <= MAX_BUTTONS ? choices : [];
  return (number) => ({
    kind: "question",
    text: about(job, lines.join("\n")),
    reminder: about(job, `it still waits, since ${lines.join("\n")}`),
    buttons: pressable.map(({ label }, at) => ({
      label: `${at + 1}. ${label}`.slice(0, LABEL_LENGTH).toWellFormed(),
      command: `/router answer ${job.id}.${number} ${at + 1}`,
    })),
  });
}
