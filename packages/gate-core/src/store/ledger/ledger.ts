import type { Decision, Usage } from "../../model/decision.ts";
import type { Log } from "../../model/log.ts";
import type { Message } from "../../model/message.ts";
import type { Place } from "../../model/place.ts";
import type { LedgerConfig } from "./config.ts";
import type { LedgerProblem } from "./problem.ts";

interface JobOutcome {
  readonly place: Place;
  readonly at: number;
  readonly backend: string;
  readonly outcome: "succeeded" | "failed" | "cancelled" | "timed_out" | "interrupted";
  readonly durationMs: number;
  readonly costUsd?: number;
}

/** The writing side of the ledger. No method throws or waits for the disk, except `flush` and `close`. */
export interface Ledger {
  /** `earlier` has the other gates' decisions, so that a saving in shadow is counted only once. */
  record(message: Message, decision: Decision, earlier?: Readonly<Record<string, Decision>>): void;
  /** A skip that was recorded earlier has turned out to be a likely miss. */
  missed?(skipped: Pick<Message, "id" | "at" | "agent" | "place">, shownBy: Message): void;
  /** The host received a message that is no command, whether or not it then asks the gate. */
  seen(place: Place, at: number): void;
  /** The host asked the gate about a message, also where the gate is switched off. */
  asked(message: Message): void;
  /** What a turn of the main model really used. */
  mainTurn(place: Place, at: number, usage: Usage): void;
  /** A classifier call that belongs to no message and no room. */
  spent?(at: number, usage: Usage): void;
  job(outcome: JobOutcome): void;
  /** Settles once all that came before is written, or has failed to be. */
  flush?(): Promise<void>;
  /** Why the last write failed, if it did. */
  problem?(): LedgerProblem | undefined;
  close(): Promise<void>;
}

const ignore = (): void => undefined;

export const noLedger: Ledger = {
  record: ignore,
  seen: ignore,
  asked: ignore,
  mainTurn: ignore,
  job: ignore,
  close: () => Promise.resolve(),
};

export interface LedgerOptions {
  readonly stateDir: string;
  readonly config: LedgerConfig;
  readonly log: Log;
  now(): number;
}
