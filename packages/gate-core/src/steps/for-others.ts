import type { Situation } from "../model/history.ts";
import { rule, type Step } from "../pipeline/step.ts";
import { agentAddress, mayBeCalled } from "../reading/calls.ts";
import { mayAnswer } from "../reading/exchange.ts";
import { THRESHOLDS } from "../reading/thresholds.ts";
import { isOnlyCommand } from "../text/command-text.ts";
import { tagsEveryone } from "../text/tags.ts";

/** The reader sees no sign that the agent or the room is meant. */
export function seemsForOthers(situation: Situation): boolean {
  const { message, reading } = situation;
  if (!reading || tagsEveryone(message.text)) return false;
  const { guess, mayBe } = THRESHOLDS;
  const mayBeMeant =
    reading.agent >= guess || reading.room >= mayBe.room || reading.urgent >= mayBe.urgent;
  return !mayBeMeant && !agentAddress(situation) && !mayBeCalled(situation);
}

/** Skips a command that the host, its plugins and its skills do not have. */
export const otherBotsCommandStep: Step = rule<never>((turn) =>
  !turn.message.isCommand && isOnlyCommand(turn.message.text) && !mayAnswer(turn)
    ? { verdict: "skip", reason: "other_bots_command" }
    : undefined,
);
