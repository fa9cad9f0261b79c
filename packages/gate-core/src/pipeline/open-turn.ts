import { addUsage, type Details, type Usage } from "../model/decision.ts";
import { Deadline } from "./deadline.ts";
import type { Acknowledgement, Pipeline, Turn } from "./step.ts";

export const DEFAULT_TIMEOUT_MS = 5000;

export type TurnInput = Omit<Turn, "signal" | "spend" | "note" | "respond">;

/** The runner's side of a turn: what the steps have spent and noted so far. */
export class OpenTurn implements Turn {
  readonly message: Turn["message"];
  readonly line: Turn["line"];
  readonly history: Turn["history"];
  readonly self: Turn["self"];
  readonly reading: Turn["reading"];
  readonly call: Turn["call"];
  readonly mode: Turn["mode"];
  readonly earlier: Turn["earlier"];
  readonly isOwner: () => boolean;
  readonly isResumed: Turn["isResumed"];
  deadline: Deadline;
  response: Acknowledgement | undefined;
  calls = 0;
  usage: Usage | undefined;
  details: Details | undefined;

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
    this.deadline = new Deadline(timeoutMs);
  }

  get signal(): AbortSignal {
    return this.deadline.signal;
  }

  spend(usage: Usage): void {
    this.calls += 1;
    this.usage = addUsage(this.usage, usage);
  }

  respond(response: Acknowledgement): void {
    this.response = response;
  }

  note(details: Details): void {
    this.details = { ...this.details, ...details };
  }
}
