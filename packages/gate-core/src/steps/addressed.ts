import type { Finding } from "../model/decision.ts";
import { rule, type Step } from "../pipeline/step.ts";
import { addressOf } from "../text/address.ts";
import { answersQuestion } from "../scorer/follow-up.ts";

const speak = (reason: Finding["reason"]): Finding => ({ verdict: "speak", reason });

/** Passes a real tag of the agent, a reply to it, and its name used as an address. */
export const addressedStep: Step = rule(({ message, self }) => {
  if (message.mention === "tag") return speak("tagged");
  if (message.mention === "reply") return speak("reply_to_agent");
  const isCalled = addressOf(message.text, [self]).get(self.id) === "called";
  return isCalled ? speak("direct_address_self") : undefined;
});

/** Passes the answer to a question of the agent's, however short. */
export const answerStep: Step = rule((turn) =>
  answersQuestion(turn) ? speak("answers_question") : undefined,
);

/** Passes everything in a room where the host has already filtered by mention. */
export const mentionRequiredStep: Step = rule(({ message }) =>
  message.mentionRequired ? speak("mention_required") : undefined,
);
