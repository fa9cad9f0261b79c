import type { Decision } from "../../model/decision.ts";
import type { Message } from "../../model/message.ts";

export const SKIP: Decision = {
  verdict: "skip",
  reason: "reaction",
  step: "rule",
  mode: "enforce",
  applied: true,
  durationMs: 0.1,
  calls: 0,
};

export function messageAt(at: number, more?: Partial<Message>): Message {
  return {
    at,
    place: { channel: "telegram", chat: "-100" },
    agent: "main",
    isDirect: false,
    sender: { id: "theo-1002", name: "Theodor", isBot: false },
    text: "the door code is swordfish",
    isCommand: false,
    mention: "none",
    mentionRequired: false,
    ...more,
  };
}
