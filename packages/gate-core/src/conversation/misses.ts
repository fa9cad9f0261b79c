import { LRUCache } from "lru-cache";
import { areAlike } from "../learning/likeness.ts";
import { type Decision, isAddressed } from "../model/decision.ts";
import type { History, Line } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { agentRoomKey } from "../model/place.ts";
import { closingOf } from "../text/phrases.ts";
import { fold, isKnownWord, splitWords, withoutNames } from "@openclaw-gates/reader";

/** How soon after a skip a call from the same sender can show it to be a miss. */
const WINDOW_MS = 120_000;
/** A call with no more words than this, all of them common, only asks for attention: "Juno? hello?" */
const MAX_NUDGE_WORDS = 3;

/** These skips were asked for, or follow from a plain call of somebody else. */
const ON_PURPOSE = new Set([
  "tags_somebody_else",
  "direct_address_other_coworker",
  "other_bots_command",
  "answered_by_person",
  "withdrawn",
  "closing",
  "snooze_request",
  "reaction",
]);

export type Skipped = Pick<Message, "id" | "at" | "agent" | "place">;

function wasForAnother({ to }: Line, self: Identity): boolean {
  return to.length > 0 && !to.includes(self.id);
}

/** The call asks for the skipped line again, and not for something else. */
function repeats(call: Message, skipped: Line, self: Identity): boolean {
  if (closingOf(call.text, self.names)) return false;
  const rest = withoutNames(call.text, self.names, fold).replace(/<?@[\w!]*>?/gu, " ");
  const { words } = splitWords(rest);
  if (words.length === 0) return true;
  const isNudge = words.length <= MAX_NUDGE_WORDS && words.every(isKnownWord);
  if (isNudge) return /[?؟^]/u.test(rest) || words.length === 1;
  return areAlike(rest, skipped.text);
}

/** Finds the skips that their senders then had to repeat, calling the agent. */
export class MissFinder {
  readonly #lastSkips = new LRUCache<string, Skipped>({ max: 2000 });

  /** Takes each decision in turn, and returns the earlier message that it shows to be a miss. */
  after(
    message: Message,
    decision: Decision,
    self: Identity,
    history: () => History,
  ): Skipped | undefined {
    if (message.isCommand || message.isDirect || message.sender.isBot) return undefined;
    const { id, at, agent, place, sender } = message;
    const { verdict, reason, step } = decision;
    const key = `${agentRoomKey(message)} ${sender.id}`;
    const skipped = this.#lastSkips.get(key);
    const mayBeMiss =
      verdict === "skip" && !ON_PURPOSE.has(reason) && step !== "budget" && step !== "floor";
    if (mayBeMiss) this.#lastSkips.set(key, { id, at, agent, place });
    else if (skipped) this.#lastSkips.delete(key);

    if (
      !skipped ||
      !isAddressed(reason) ||
      reason === "reply_to_agent" ||
      at - skipped.at > WINDOW_MS
    )
      return undefined;
    const line = history().findLast(
      (each) => each.senderId === sender.id && each.at === skipped.at && each.id === skipped.id,
    );
    return line && !wasForAnother(line, self) && repeats(message, line, self) ? skipped : undefined;
  }
}
