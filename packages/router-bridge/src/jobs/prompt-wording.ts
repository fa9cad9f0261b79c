import { quote } from "@openclaw-gates/gate-core";
import type { Action, Question } from "../backends/backend.ts";
import type { Prompt } from "./prompts.ts";
import { fenced } from "./showing.ts";
import type { JobRecord } from "./store.ts";
import { about, duration } from "./wording.ts";

/** A command is shown whole, up to what one message holds. A diff is cut to a phone's screen or two. */
const COMMAND_LENGTH = 3000;
const DIFF_LENGTH = 1200;
const LINE_LENGTH = 300;
const QUESTION_LENGTH = 1500;
const MAX_BUTTONS = 5;
const LABEL_LENGTH = 30;

type Wording = (number: number) => Omit<Prompt, "number">;

export function permissionPrompt(job: JobRecord, action: Action, timeoutMs: number): Wording {
  const { title, command, diff, offersAlways } = action;
  const always = offersAlways
    ? " /router approve always allows exactly this again for the rest of this session."
    : "";
  const text = about(
    job,
    [
      "the agent asks permission for",
      fenced(title, LINE_LENGTH),
      command && fenced(command, COMMAND_LENGTH),
      diff && fenced(diff, command ? LINE_LENGTH : DIFF_LENGTH, "diff"),
      `/router approve or /router deny.${always} No answer in ${duration(timeoutMs)} denies it.`,
    ]
      .filter(Boolean)
      .join("\n"),
  );
  const choices = {
    Approve: "approve",
    ...(offersAlways && { Always: "approve always" }),
    Deny: "deny",
  };
  return (number) => ({
    kind: "permission",
    text,
    offersAlways,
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
    buttons: pressable.map(({ label }, at) => ({
      label: `${at + 1}. ${label}`.slice(0, LABEL_LENGTH).toWellFormed(),
      command: `/router answer ${job.id}.${number} ${at + 1}`,
    })),
  });
}
