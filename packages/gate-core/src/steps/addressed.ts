import type { Finding } from "../model/decision.ts";
import type { Situation } from "../model/history.ts";
import { rule, type Step } from "../pipeline/step.ts";
import { agentAddress, readsAsCall } from "../reading/calls.ts";
import { mayAnswer } from "../reading/exchange.ts";
import { THRESHOLDS } from "../reading/thresholds.ts";

const speak = (reason: Finding["reason"]): Finding => ({ verdict: "speak", reason });

/** A real tag of the agent, a reply to it, a plain call by name, or a call that the reader is sure of. */
export function addressed(situation: Situation): Finding | undefined {
  const { mention } = situation.message;
  if (mention === "tag") return speak("tagged");
  if (mention === "reply") return speak("reply_to_agent");
  const isCalled =
    agentAddress(situation) === "called" || readsAsCall(situation, THRESHOLDS.sure.call);
  return isCalled ? speak("direct_address_self") : undefined;
}

/** Passes a real tag of the agent, a reply to it, and its name used as an address. */
export const addressedStep: Step = rule((turn) => {
  // A gate may be built without the reader, and with no classifier after this step.
  const mayBeCall = !turn.reading && agentAddress(turn) === "opens";
  return addressed(turn) ?? (mayBeCall ? speak("may_be_addressed") : undefined);
});

/** Passes what may well be the answer to a question of the agent's, however short. */
export const answerStep: Step = rule((turn) =>
  mayAnswer(turn) ? speak("answers_question") : undefined,
);

/** Passes everything in a room where the host has already filtered by mention. */
export const mentionRequiredStep: Step = rule(({ message }) =>
  message.mentionRequired ? speak("mention_required") : undefined,
);
