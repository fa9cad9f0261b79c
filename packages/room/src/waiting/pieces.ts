import type { Situation } from "@openclaw-gates/gate-core/internal";
import { isBareCall } from "../text/phrases.ts";

/** A piece waits this long for the next, and all of them no longer than the limit. */
export const PIECE_PAUSE_MS = 2500;
export const PIECES_LIMIT_MS = 10_000;
/** At most this is added to both, for time in which no piece could have arrived. */
export const MAX_PROLONGED_MS = 120_000;

/** Pieces of one thought come this close together. After a bare call, people type for longer. */
const PIECE_GAP_MS = 5000;
const AFTER_CALL_MS = 20_000;
/** Or a quick talker would have the agent's ear for good. */
const RUN_LIMIT_MS = 30_000;
/** Most channels date a line to the second, and by their own clock. */
const DATING_MS = 2000;

/** Whether the message ends an unbroken run of its sender's lines that began with a call of the agent. */
export function pieceRelation(situation: Situation): "follows" | "continues" | undefined {
  const { message, history, self } = situation;
  const { sender, at } = message;
  const start = history.findLastIndex(({ isCall }) => isCall);
  const opening = history[start];
  if (opening?.senderId !== sender.id || sender.isBot || at - opening.at > RUN_LIMIT_MS)
    return undefined;
  const isBare = isBareCall(opening.text, self.names);
  const run = history.slice(start).filter((line) => !line.self);
  const isUnbroken = run.every((line, index) => {
    const gapMs = (run[index + 1] ?? message).at - line.at;
    if (line === opening) return gapMs <= (isBare ? AFTER_CALL_MS : PIECE_GAP_MS);
    return line.senderId === sender.id && line.to.length === 0 && gapMs <= PIECE_GAP_MS;
  });
  if (!isUnbroken) return undefined;

  const request = isBare ? run[1] : opening;
  const since = request ? history.slice(history.indexOf(request)) : [];
  // A busy gateway may deliver a line after an answer that its sender had not yet seen.
  const sawAnswer = since.some((line) => line.self && line.at - at < DATING_MS);
  return sawAnswer ? "follows" : "continues";
}
