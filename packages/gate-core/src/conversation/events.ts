import type { Conversation } from "../model/conversation.ts";
import type { Decision } from "../model/decision.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import type { Acknowledgement } from "../pipeline/step.ts";
import type { Transcribe } from "./speech.ts";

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
  readonly isShown?: (line: Pick<Message, "id" | "text">) => boolean;
  /** Answers a command that the host would take for a prompt. False leaves it to the host. */
  readonly answerCommand?: () => Promise<boolean>;
  /** What the host needs to deliver it again. In a gateway, nothing is held without it. */
  readonly context?: () => string;
  /** For a voice note with no text. The `context` has the transcript afterwards. */
  readonly transcribe?: Transcribe;
  readonly resumed?: Resumed;
  /** Told the final decision, if the message is held. */
  readonly onSettled?: (decision: Decision) => void;
}

/** What a held message carries when it comes back through the host. */
export interface Resumed {
  /** Of the gate that held it. That gate and the earlier ones have had their say. */
  readonly priority: number;
  readonly decisions: Readonly<Record<string, Decision>>;
  /** It has waited for more than a classifier, and is not to wait again. */
  readonly hasWaited: boolean;
  /** Another agent asked for this turn, so it has no right that a bot lacks. */
  readonly isHandedOver?: boolean;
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
type Effect =
  | { readonly kind: "pass"; readonly note?: string }
  | {
      readonly kind: "claim";
      readonly reason: string;
      readonly isSkip: boolean;
      readonly response?: Acknowledgement;
    }
  | { readonly kind: "hold"; readonly reason: string };

export interface Outcome {
  readonly effect: Effect;
  /** Absent where the gate is off, or still deciding. */
  readonly decision?: Decision;
  /** The decision is not final: `onSettled` will be told. */
  readonly isHeld?: boolean;
}
