import type { Decision } from "../model/decision.ts";
import type { Message } from "../model/message.ts";
import { roomKey } from "../model/place.ts";

export function logLine(message: Message, decision: Decision): string {
  const { details, durationMs, usage, ...rest } = decision;
  const where = { room: roomKey(message.place), agent: message.agent, messageId: message.id };
  const ms = Math.round(durationMs * 100) / 100;
  return `decision ${JSON.stringify({ ...where, ...rest, ms, ...usage, ...details })}`;
}
