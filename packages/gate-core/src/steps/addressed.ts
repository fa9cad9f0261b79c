import type { Finding } from "../model/decision.ts";
import type { Call } from "../model/history.ts";
import { rule, type Step } from "../pipeline/step.ts";
import { mayAnswer } from "../reading/exchange.ts";

const REASON_OF: Partial<Record<Call, Finding["reason"]>> = {
  tag: "tagged",
  reply: "reply_to_agent",
  name: "direct_address_self",
  unsure: "may_be_addressed",
};

/** Passes a line that calls the agent, or may. */
export function passCall(call: Call): Finding | undefined {
  const reason = REASON_OF[call];
  return reason && { verdict: "speak", reason };
}

/** Passes a real tag of the agent, a reply to it, and its name used as an address. */
export const addressedStep: Step = rule(({ call }) => passCall(call));

/** Passes what may well be the answer to a question of the agent's, however short. */
export const answerStep: Step = rule<never>((turn) =>
  mayAnswer(turn) ? { verdict: "speak", reason: "answers_question" } : undefined,
);
