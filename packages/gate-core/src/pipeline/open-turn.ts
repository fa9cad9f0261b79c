import { Deadline } from "./deadline.ts";
import type { Details, Usage } from "../model/decision.ts";
import type { Turn } from "./step.ts";

export type TurnInput = Pick<Turn, "message" | "history" | "self" | "mode" | "earlier" | "isOwner">;

/** The runner's side of a turn: what the steps have spent and noted so far. */
export class OpenTurn implements Turn {
  readonly message: Turn["message"];
  readonly history: Turn["history"];
  readonly self: Turn["self"];
  readonly mode: Turn["mode"];
  readonly earlier: Turn["earlier"];
  readonly isOwner: () => boolean;
  deadline: Deadline;
  calls = 0;
  usage: Usage | undefined;
  details: Details | undefined;

  constructor(input: TurnInput, timeoutMs: number) {
    this.message = input.message;
    this.history = input.history;
    this.self = input.self;
    this.mode = input.mode;
    this.earlier = input.earlier;
    this.isOwner = input.isOwner;
    this.deadline = new Deadline(timeoutMs);
  }

  get signal(): AbortSignal {
    return this.deadline.signal;
  }

  spend(usage: Usage): void {
    const before = this.usage;
    this.calls += 1;
    this.usage = {
      inputTokens: usage.inputTokens + (before?.inputTokens ?? 0),
      outputTokens: usage.outputTokens + (before?.outputTokens ?? 0),
      costUsd:
        usage.costUsd === undefined ? before?.costUsd : usage.costUsd + (before?.costUsd ?? 0),
    };
  }

  note(details: Details): void {
    this.details = { ...this.details, ...details };
  }
}
