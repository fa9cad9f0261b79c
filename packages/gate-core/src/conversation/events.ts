import type { Conversation } from "../model/conversation.ts";
import type { Decision } from "../model/decision.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import type { SkippedLine } from "./skipped-lines.ts";

/** Somebody wrote. */
export interface MessageEvent {
  readonly message: Message;
  readonly self: Identity;
  readonly isOwner: () => boolean;
  /** Without it nothing can be started, and a `delegate` counts as carried out. */
  readonly conversation?: Conversation;
  /** Where the answer will appear, if that is a thread under the message. */
  readonly replyPlace?: Place;
  /** The host will itself put this skipped line before the agent. */
  readonly isShown?: (line: SkippedLine) => boolean;
  /** Answers a command that the host would take for a prompt. False leaves it to the host. */
  readonly answerCommand?: () => Promise<boolean>;
}

/** Something was posted under the agent's name. */
export interface ReplyEvent {
  readonly self: Identity;
  readonly place: Place;
  readonly text: string;
  readonly id?: string;
  /** Sender ids of those whom it answers. By default, whoever last reached the agent there. */
  readonly to?: readonly string[];
  /** A model wrote it, so it is no command's output. */
  readonly isFromModel?: boolean;
}

/** What the host is to do with a message. A `note` is for the agent, before its turn. */
export type Effect =
  | { readonly kind: "pass"; readonly note?: string }
  | { readonly kind: "claim"; readonly reason: string; readonly isSkip: boolean };

export interface Outcome {
  readonly effect: Effect;
  /** Absent where the gate is off. */
  readonly decision?: Decision;
}
