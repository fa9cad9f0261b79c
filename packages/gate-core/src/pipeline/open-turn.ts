import { addUsage, type Details, type Usage } from "../model/decision.ts";
import { CLASSIFIER_PRICE } from "../model/prices.ts";
import { Deadline } from "./deadline.ts";
import type { Acknowledgement, Heard, Pipeline, Turn } from "./step.ts";

export const DEFAULT_TIMEOUT_MS = 5000;

export type TurnInput = Omit<Turn, "signal" | "spend" | "note" | "respond">;

/** The runner's side of a turn: what the steps have spent and noted so far. */
export class OpenTurn implements Turn {
  message: Turn["message"];
  readonly line: Turn["line"];
  readonly history: Turn["history"];
  readonly self: Turn["self"];
  reading: Turn["reading"];
  call: Turn["call"];
  readonly mode: Turn["mode"];
  readonly earlier: Turn["earlier"];
  readonly isOwner: () => boolean;
  readonly isResumed: Turn["isResumed"];
  deadline: Deadline;
  response: Acknowledgement | undefined;
  calls = 0;
  details: Details | undefined;
  readonly #timeoutMs;
  #usage: Usage | undefined;
  #speechUsd: number | undefined;

  constructor({ timeoutMs = DEFAULT_TIMEOUT_MS }: Pipeline<string>, input: TurnInput) {
    this.message = input.message;
    this.line = input.line;
    this.history = input.history;
    this.self = input.self;
    this.reading = input.reading;
    this.call = input.call;
    this.mode = input.mode;
    this.earlier = input.earlier;
    this.isOwner = input.isOwner;
    this.isResumed = input.isResumed;
    this.#timeoutMs = timeoutMs;
    this.deadline = new Deadline(timeoutMs);
  }

  /** Once a cost is given, the ledger prices no tokens itself, so unpriced ones are counted in here. */
  get usage(): Usage | undefined {
    if (this.#speechUsd === undefined) return this.#usage;
    const { inputTokens = 0, outputTokens = 0, costUsd } = this.#usage ?? {};
    const assumed =
      (inputTokens * CLASSIFIER_PRICE.input + outputTokens * CLASSIFIER_PRICE.output) / 1e6;
    return { inputTokens, outputTokens, costUsd: (costUsd ?? assumed) + this.#speechUsd };
  }

  /** The wait for a transcript is over, and the steps get their whole time. */
  restart({ message, reading, call }: Heard, speechUsd?: number): void {
    Object.assign(this, { message, reading, call });
    this.#speechUsd = speechUsd;
    this.deadline = new Deadline(this.#timeoutMs);
  }

  get signal(): AbortSignal {
    return this.deadline.signal;
  }

  spend(usage: Usage): void {
    this.calls += 1;
    this.#usage = addUsage(this.#usage, usage);
  }

  respond(response: Acknowledgement): void {
    this.response = response;
  }

  note(details: Details): void {
    this.details = { ...this.details, ...details };
  }
}
