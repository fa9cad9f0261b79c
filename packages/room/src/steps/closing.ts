import {
  closingOf,
  hasQuestionMark,
  type Heard,
  THRESHOLDS,
} from "@openclaw-gates/gate-core/internal";

const EXCHANGE_MS = 10 * 60_000;

/** The line only thanks the agent, or nods to what it said. The answer to a question never does. */
export function closesExchange({ message, history, self, reading, call }: Heard): boolean {
  const isThanks =
    (reading?.thanks ?? 0) >= THRESHOLDS.sure.thanks && !hasQuestionMark(message.text);
  const closing = closingOf(message.text, self.names) ?? (isThanks ? "assent" : undefined);
  const hasAttachment = message.media !== undefined && message.media !== "audio";
  if (!closing || hasAttachment || message.sender.isBot) return false;
  const isToAgent = call !== "none";
  const recent = history.filter(({ at }) => message.at - at < EXCHANGE_MS);
  const isToSender = (to: readonly string[]): boolean => to.includes(message.sender.id);
  const toSender = recent.findLast(
    (line) => line.self && (isToSender(line.to) || line.to.length === 0),
  );
  const last = history.findLast((line) => line.self);
  // "Ok" is a yes, and "thanks" to "Shall I book it?" may be one too.
  if (hasQuestionMark(toSender?.text ?? "") || (isToAgent && hasQuestionMark(last?.text ?? "")))
    return false;
  if (isToAgent) return closing === "thanks" || last !== undefined;
  if (message.replyTo || message.tagged?.length) return false;
  // Unaddressed, it is the agent's only if the agent was the last to speak to its sender.
  const latest = recent.findLast(
    (line) => line.self || line.senderId === message.sender.id || isToSender(line.to),
  );
  return latest !== undefined && latest.self && isToSender(latest.to);
}
