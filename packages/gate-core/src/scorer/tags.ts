import type { Situation } from "../model/history.ts";
import { shippedModel } from "./model.ts";
import { nicksOf, tagsOf } from "./naming.ts";
import { readMessage } from "./reading.ts";

/** A tag in the sender's own words, or on the channel's list, that is not the agent's. */
export function tagsSomebodyElse(situation: Situation): boolean {
  const { message, self } = situation;
  if (message.tagged?.some((id) => id !== self.id && !self.senderIds?.includes(id))) return true;
  if (!message.text.includes("@")) return false;
  const own = nicksOf(self.names);
  const { utterance } = readMessage(situation, shippedModel()).scene;
  return tagsOf(utterance).some((tag) => !own.includes(tag));
}
