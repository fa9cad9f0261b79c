import type { Passage, Reading } from "@openclaw-gates/reader";
import type { Conversation } from "../model/conversation.ts";
import type { Decision, Mode } from "../model/decision.ts";
import type { GateKind } from "../model/gate-kind.ts";
import type { Line } from "../model/history.ts";
import type { Log } from "../model/log.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import type { Reasons } from "../model/reasons.ts";
import type { Health } from "../pipeline/health.ts";
import type { Heard, Pipeline, Turn } from "../pipeline/step.ts";
import type { LineReader } from "../reading/shared-reader.ts";
import type { Ledger } from "../store/ledger/ledger.ts";
import type { Registry } from "../store/registry.ts";
import type { MessageEvent } from "./events.ts";
import type { Listening } from "./peers.ts";
import type { Speech, Transcribe } from "./speech.ts";
import type { Waiting } from "./waiting.ts";

/** The part of a gate that the engine drives. */
export interface Deciding<Reason extends string = string> extends Pipeline<Reason>, Listening {
  /** Adds to what the host knows of the agent. Return the same object for the same input. */
  identify?(self: Identity, place?: Place, message?: Message): Identity;
  /**
   * Whether the steps need `turn.reading`. A text has that read alone, in place of the message.
   * Default: what `addressedStep` and `answerStep` need.
   */
  readonly reads?: (heard: Heard) => boolean | string;
  /** Has a voice note transcribed before the steps run, or returns nothing. It never rejects. */
  transcribe?(turn: Turn, transcribe: Transcribe): Promise<Speech | undefined> | undefined;
  /** Has a line read in its own way, so that several agents can share a reading. Nothing leaves it to core. */
  readLine?(
    heard: Heard,
    line: Line,
    read: (passage: Passage) => Promise<Reading | undefined>,
  ): Promise<Reading | undefined> | undefined;
  /** A message has come, and is about to be decided. */
  arrived?(event: MessageEvent): void;
  /** Without it, the chat's next message waits until this one is decided. */
  readonly waiting?: Waiting;
  /** False keeps decisions out of the log. */
  readonly logDecisions?: boolean;
  /** The agent has answered there. */
  answered?(agent: string, place: Place, text: string): void;
  /** Carries out an enforced `delegate`. False hands the message to the main model after all. */
  apply?(decision: Decision, message: Message, conversation: Conversation): Promise<boolean>;
}

/** All that an engine knows of its gate and its surroundings. */
export interface EngineOptions {
  readonly id: string;
  readonly priority: number;
  readonly kind: GateKind;
  readonly reasons: Reasons;
  readonly logic: Deciding;
  readonly registry: Registry;
  readonly ledger: Ledger;
  readonly log: Log;
  readonly health: Health;
  readonly reader: LineReader;
  /** Absent in a replay. */
  readonly stateDir?: string;
  now(): number;
  agents(): readonly Identity[];
  modeAt(place: Place): Mode;
}
