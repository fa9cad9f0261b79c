import { fold, isKnownWord, splitWords, withoutNames } from "@openclaw-gates/reader";
import type { Decision } from "../model/decision.ts";
import type { Line, Situation } from "../model/history.ts";
import { areAlike } from "../text/likeness.ts";
import { closingOf } from "../text/phrases.ts";
import { hasWords } from "../text/wordless.ts";
import type { EngineOptions } from "./options.ts";

/** How soon after a skip a call from the same sender can show it to be a miss. */
const WINDOW_MS = 120_000;
/** A call with no more words than this, all of them common, only asks for attention: "Juno? hello?" */
const MAX_NUDGE_WORDS = 3;

type Gate = Pick<EngineOptions, "id" | "reasons">;

/** The call asks for the skipped line again, and not for something else. */
function repeats({ message, self }: Situation, skipped: Line): boolean {
  if (closingOf(message.text, self.names)) return false;
  const rest = withoutNames(message.text, self.names, fold).replace(/<?@[\w!]*>?/gu, " ");
  const { words } = splitWords(rest);
  if (words.length === 0) return true;
  const isNudge = words.length <= MAX_NUDGE_WORDS && words.every(isKnownWord);
  if (isNudge) return /[?؟^]/u.test(rest) || words.length === 1;
  return areAlike(rest, skipped.text);
}

export function noteSkip(line: Line | undefined, decision: Decision, gate: Gate): void {
  const { verdict, reason, applied } = decision;
  // A line that was left to another agent may get a turn after all.
  if (line && applied && (verdict === "skip" || line.isSkipped))
    line.isSkipped = verdict === "skip";
  if (verdict !== "skip" || !line || line.isBot || gate.reasons[reason]?.isIntended) return;
  if (hasWords(line.text) || line.hasMedia) line.skippedBy = [...(line.skippedBy ?? []), gate.id];
}

/** The line that this gate skipped, and that its sender now has to repeat, calling the agent. */
export function missShownBy(turn: Situation, { reason }: Decision, gate: Gate): Line | undefined {
  const { message, history, self } = turn;
  if (!gate.reasons[reason]?.isCall || message.mention === "reply") return undefined;
  const line = history.findLast(({ senderId }) => senderId === message.sender.id);
  if (!line?.skippedBy?.includes(gate.id) || message.at - line.at > WINDOW_MS) return undefined;
  const wasForAnother = line.to.length > 0 && !line.to.includes(self.id);
  return !wasForAnother && repeats(turn, line) ? line : undefined;
}
