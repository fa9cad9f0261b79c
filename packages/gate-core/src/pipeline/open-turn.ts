import { Deadline } from "./deadline.ts";
import { addUsage, type Details, type Usage } from "../model/decision.ts";
import type { Situation } from "../model/history.ts";
import type { Acknowledgement, Standby, Turn } from "./step.ts";

export type TurnInput = Pick<
  Turn,
  keyof Situation | "mode" | "earlier" | "isOwner" | "relation" | "isResumed"
>;

/** The runner's side of a turn: what the steps have spent and noted so far. */
export class OpenTurn implements Turn {
  readonly message: Turn["message"];
  readonly history: Turn["history"];
  readonly self: Turn["self"];
  readonly reading: Turn["reading"];
  readonly mode: Turn["mode"];
  readonly earlier: Turn["earlier"];
  readonly isOwner: () => boolean;
  readonly relation: Turn["relation"];
  readonly isResumed: Turn["isResumed"];
  deadline: Deadline;
  response: Acknowledgement | undefined;
  standby: Standby | undefined;
  calls = 0;
  usage: Usage | undefined;
  details: Details | undefined;

  constructor(input: TurnInput, timeoutMs: number) {
    this.message = input.message;
    this.history = input.history;
    this.self = input.self;
    this.reading = input.reading;
    this.mode = input.mode;
    this.earlier = input.earlier;
    this.isOwner = input.isOwner;
    this.relation = input.relation;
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

  standBy(standby: Standby): void {
    this.standby = standby;
  }

  note(details: Details): void {
    this.details = { ...this.details, ...details };
  }
}
