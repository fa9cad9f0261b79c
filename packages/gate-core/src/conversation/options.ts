import type { Conversation } from "../model/conversation.ts";
import type { Decision, Mode } from "../model/decision.ts";
import type { GateKind } from "../model/gate-kind.ts";
import type { Situation } from "../model/history.ts";
import type { Log } from "../model/log.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import type { RunnerOptions } from "../pipeline/runner.ts";
import type { LineReader } from "../reading/shared-reader.ts";
import type { Ledger } from "../store/ledger/ledger.ts";
import type { Registry } from "../store/registry.ts";
import type { Resumed } from "./events.ts";
import type { Manners } from "./manners.ts";
import type { Peer } from "./peers.ts";

/** All that an engine knows of its gate and its surroundings. */
export interface EngineOptions
  extends Omit<RunnerOptions, "pass">, Pick<Peer, "priority" | "awaits" | "settled"> {
  readonly id: string;
  readonly kind: GateKind;
  readonly registry: Registry;
  readonly ledger: Ledger;
  readonly log: Log;
  readonly logsDecisions: boolean;
  /** Absent in a replay. */
  readonly stateDir?: string;
  /** The operator allows chat text on the disk. */
  readonly storesText: boolean;
  readonly reader: LineReader;
  readonly reads?: (situation: Situation) => boolean | string;
  readonly manners?: Manners;
  readonly learnsAt?: (place: Place) => boolean;
  /** Hands held messages back to the host, and settles with their turn. Absent in a replay. */
  readonly resume?: (contexts: readonly string[], resumed: Resumed) => Promise<void>;
  now(): number;
  agents(): readonly Identity[];
  modeAt(place: Place): Mode;
  identify(self: Identity, place: Place): Identity;
  apply(decision: Decision, message: Message, conversation: Conversation): Promise<boolean>;
}
