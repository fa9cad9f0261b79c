import type { Line, Situation } from "../model/history.ts";
import { isCommonWord } from "../text/language.ts";
import { isAt } from "../text/role.ts";
import { GIVEN_NAMES } from "../text/given-names.ts";
import { shippedModel } from "./model.ts";
import { NAMING } from "./naming.ts";
import { certaintyOf } from "./parties.ts";
import { readMessage } from "./reading.ts";
import { isCrowded } from "./scene.ts";

/** Long enough to find a receipt and photograph it. */
const ANSWER_WINDOW_MS = 5 * 60_000;
/** Where nobody recorded whom the agent was answering, the percentage at which a guess counts. */
const LIKELY_ASKED = 60;
/** "Theo and Ines, please" may well answer "Whom shall I invite?" */
const MAX_WORDS_BESIDE_NAMES = 2;

/**
 * The agent has asked the sender something, and they have written to nobody but others since. Once
 * the agent has spoken again the matter is closed, unless somebody else had asked it something new.
 */
function isAsked({ message, history, self }: Situation): boolean {
  let hasSpokenSince = false;
  for (let at = history.length - 1; at >= 0; at--) {
    const line = history[at] as Line;
    if (message.at - line.at > ANSWER_WINDOW_MS) return false;
    const isForAgent = line.to.includes(self.id);
    if (line.self) {
      if (line.analysis?.asks && certaintyOf(line, message.sender.id) >= LIKELY_ASKED) return true;
      hasSpokenSince = true;
    } else if (line.senderId === message.sender.id) {
      if (hasSpokenSince || line.to.length === 0 || isForAgent) return false;
    } else if (hasSpokenSince) {
      if (!isForAgent || !line.analysis?.asks) return false;
      hasSpokenSince = false;
    }
  }
  return false;
}

/** It asks the room, or speaks to somebody else. */
export function turnsElsewhere(situation: Situation): boolean {
  const { message } = situation;
  const { scene } = readMessage(situation, shippedModel());
  const { utterance, otherNaming, stranger, to } = scene;
  if (utterance.callsRoom && utterance.isQuestion) return true;
  // In a crowd, a line that opens with the name of somebody present is for them, comma or not.
  const isInCrowd = stranger === NAMING.none && isCrowded(scene);
  if (otherNaming < (isInCrowd ? NAMING.nearCalled : NAMING.calledLater)) return false;
  const words = utterance.words.filter((_, at) => !isAt(utterance, at, "joiners"));
  const names = Math.max(1, to.length, words.filter((word) => GIVEN_NAMES.has(word)).length);
  const wordsBesideNames = words.length - names;
  if (utterance.isQuestion || message.replyTo || wordsBesideNames > MAX_WORDS_BESIDE_NAMES)
    return true;
  // "Mia, Zähne putzen!" is short too, but says more than a list of names does.
  return (
    words.filter((word) => !isCommonWord(word) && !GIVEN_NAMES.has(word)).length >=
    MAX_WORDS_BESIDE_NAMES + to.length
  );
}

/** The agent has just asked this sender something, and this is their answer, however short. */
export function answersQuestion(situation: Situation): boolean {
  return isAsked(situation) && !turnsElsewhere(situation);
}
