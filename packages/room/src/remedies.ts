import type { GateLogic } from "@openclaw-gates/gate-core";
import { type PastDecision, type Remedy, scaled } from "@openclaw-gates/gate-core/internal";
import { callsIn, spellingIn } from "./learning/calls.ts";

type Judged = Pick<PastDecision, "verdict" | "reason" | "score" | "threshold" | "text">;

const ASKS_CLASSIFIER = {
  key: "skipOthers",
  value: "false",
  effect: "lets the classifier judge lines that seem to be for somebody else",
};
const ANSWERS_AT_ONCE = {
  key: "waitForPeopleSeconds",
  value: "0",
  effect: "answers at once, without waiting for people",
};

const PASSES_MEDIA = {
  key: "media",
  value: "pass",
  effect: "passes photos, files and voice notes that have no words",
};

const FOR_SKIPS: Readonly<Record<string, Remedy>> = {
  for_somebody_else: ASKS_CLASSIFIER,
  tags_somebody_else: ASKS_CLASSIFIER,
  addressed_only: {
    key: "addressedOnly",
    value: "false",
    effect: "lets the agent answer without being called",
  },
  media: PASSES_MEDIA,
  shared_with_people: PASSES_MEDIA,
  closing: { key: "thanks", value: "speak", effect: "answers thanks too" },
  quiet_hours: { key: "quietHours", value: "off", effect: "ends the quiet hours" },
  snoozed: { key: "snooze", value: "off", effect: "ends the snooze", isCommand: true },
  answered_by_person: ANSWERS_AT_ONCE,
  learnt_skip: {
    key: "learnFromRoom",
    value: "false",
    effect: "sets aside what the room has taught",
  },
};

const ONLY_WHEN_CALLED = {
  key: "addressedOnly",
  value: "true",
  effect: "answers only what is plainly for the agent",
};

const FOR_ANSWERS: Readonly<Record<string, Remedy>> = {
  media: {
    key: "media",
    value: "skip",
    effect: "skips photos, files and voice notes that have no words",
  },
  no_classifier: {
    key: "whenUnsure",
    value: "local",
    effect: "lets the gate guess when no classifier answers",
  },
  unanswered: ONLY_WHEN_CALLED,
  request: ONLY_WHEN_CALLED,
  learnt_speak: {
    key: "learnFromRoom",
    value: "false",
    effect: "sets aside what the room has taught",
  },
};

/** The nearest step of the setting's scale that puts the score on the other side. */
function across(score: number, scale: number, speaks: boolean): number | undefined {
  const steps = scale === 1 ? 100 : scale;
  const step = Math.floor(score * steps + 1e-9) + (speaks ? 0 : 1);
  const value = scaled(step / steps, scale);
  return value > scale || (scale > 1 && value < 1) ? undefined : value;
}

/** An unknown name that the line opens with may be the agent's. */
function nameIn({ text = "" }: Judged): Remedy | undefined {
  const call = callsIn(text).find(({ form }) => form !== "closes");
  const value = call && spellingIn(text, call.word);
  return value && /^\p{Lu}/u.test(value)
    ? { key: "names", value, effect: "makes that a name of the agent, if it is one" }
    : undefined;
}

/** Nothing where no setting of a room bears on it. */
export function remedyFor(decision: Judged, setting: GateLogic["threshold"]): Remedy | undefined {
  const { verdict, reason, score, threshold } = decision;
  const speaks = verdict === "skip";
  const readily = speaks ? "more" : "less";
  const named =
    speaks && reason !== "tags_somebody_else" && reason !== "for_somebody_else" && nameIn(decision);
  if (named) return named;
  if (reason === "local_guess") {
    if (threshold === undefined)
      return {
        key: "openQuestions",
        value: "skip",
        effect: "leaves questions for the whole room alone",
      };
    const value = score === undefined ? undefined : across(score, 1, speaks);
    return value === undefined
      ? undefined
      : {
          key: "localThreshold",
          value: String(value),
          effect: `guesses for the agent ${readily} readily`,
        };
  }
  const { roomKey: key, scale = 1 } = setting ?? {};
  if (key && (reason === "classifier_false" || reason === "classifier_true")) {
    // A bare yes or no has no score, and a room's own threshold asks for one.
    const value =
      score === undefined ? scaled(speaks ? 0.3 : 0.7, scale) : across(score, scale, speaks);
    const how = score === undefined ? "asks the classifier for a score, and answers" : "answers";
    if (value !== undefined)
      return { key, value: String(value), effect: `${how} ${readily} readily` };
    return speaks ? undefined : ONLY_WHEN_CALLED;
  }
  return (speaks ? FOR_SKIPS : FOR_ANSWERS)[reason];
}
