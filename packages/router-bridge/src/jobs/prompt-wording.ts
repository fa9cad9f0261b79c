import { quote } from "@openclaw-gates/gate-core";
import type { Action, Question } from "../backends/backend.ts";
import { say, SAYINGS } from "../language/say.ts";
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

const OPENINGS = Object.values(SAYINGS).flatMap((each) => [each.asksPermission, each.stillWaits]);
const REQUEST = new RegExp(
  String.raw`^(?:\S{1,40} )?Job \w{6}: (?:${OPENINGS.join("|")})(?: \((\d+)\))?:`,
  "u",
);

/** Which of its job's permission requests a message puts. */
export function requestIn(text: string): number | undefined {
  const found = REQUEST.exec(text);
  return found ? Number(found[1] ?? 1) : undefined;
}

export function permissionPrompt(job: JobRecord, action: Action, timeoutMs: number): Wording {
  const { title, command, diff } = action;
  const shown = [
    fenced(title, LINE_LENGTH),
    command && fenced(command, COMMAND_LENGTH),
    diff && fenced(diff, command ? LINE_LENGTH : DIFF_LENGTH, "diff"),
    // An agent could write an env file so as to have a part of its command hidden.
    command?.includes(MASKED) && say(job, "secret", { hidden: MASKED }),
  ].filter(Boolean);
  const worded = (opening: string, number: number, closing: string): string =>
    about(job, [`${opening}${number > 1 ? ` (${number})` : ""}:`, ...shown, closing].join("\n"));
  const how = say(job, "howToAllow");
  const silence = say(job, "silenceDenies", { time: duration(job, timeoutMs) });
  const labels = say(job, "buttons").split("|");
  return (number) => ({
    kind: "permission",
    text: worded(say(job, "asksPermission"), number, `${how} ${silence}\n${say(job, "always")}`),
    reminder: worded(say(job, "stillWaits"), number, how),
    buttons: ["approve", "approve always", "deny"].map((verb, at) => ({
      label: labels[at] ?? verb,
      command: `/router ${verb} ${job.id}.${number}`,
    })),
  });
}

export function questionPrompt(job: JobRecord, { text, choices }: Question): Wording {
  const lines = [
    `${say(job, "asks")} ${quote(text, QUESTION_LENGTH)}`,
    ...choices.map(
      ({ label, hint }, at) =>
        `${at + 1}. ${quote(hint ? `${label}: ${hint}` : label, LINE_LENGTH)}`,
    ),
    say(job, "howToAnswer"),
  ];
  const pressable = choices.length <= MAX_BUTTONS ? choices : [];
  return (number) => ({
    kind: "question",
    text: about(job, lines.join("\n")),
    reminder: about(job, lines.join("\n")),
    buttons: pressable.map(({ label }, at) => ({
      label: `${at + 1}. ${label}`.slice(0, LABEL_LENGTH).toWellFormed(),
      command: `/router answer ${job.id}.${number} ${at + 1}`,
    })),
  });
}
