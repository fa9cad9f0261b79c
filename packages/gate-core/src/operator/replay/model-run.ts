import { setTimeout } from "node:timers/promises";
import { CommandError } from "../../gate/command.ts";
import type { Decision } from "../../model/decision.ts";
import { asFailure, type GateFailure } from "../../model/failure.ts";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";

/** Failures in a row after which to give up: before the model's first answer, and after it. */
const TRIES_AT_FIRST = 3;
const TRIES_LATER = 12;
/** The breaker's shortest pause. Without a wait, the rest of the file would fail in a moment. */
const PAUSE_MS = 10_000;

export interface Model {
  readonly name: string;
  readonly concurrency: number;
  connect(choice: ModelChoice): Classifier | undefined;
}

/** The classifier of `--model`, and whether it works. All files share it, so what it learns of the model is kept. */
export class ModelRun {
  readonly model: Model;
  /** How long its answers took together. */
  waitedMs = 0;
  #classifier: Classifier | undefined;
  #lastFailure: GateFailure | undefined;
  #hasAnswered = false;
  #failuresInARow = 0;
  #isProbed = false;

  constructor(model: Model) {
    this.model = model;
  }

  classifier(choice: ModelChoice): Classifier | undefined {
    const { name } = this.model;
    return (this.#classifier ??= this.model.connect({
      ...choice,
      model: name,
      settingName: "--model",
    }));
  }

  /** A gateway would not use a model that skips plain requests, so its skips are no results. */
  async check(agent: string, gatesOwn: Classifier | undefined): Promise<void> {
    await this.#classifier?.route(agent).catch((error: unknown) => {
      throw this.#unusable(asFailure(error));
    });
    if (this.#isProbed) return;
    this.#isProbed = true;
    // If it fails, the lines will tell how.
    const flaw = await gatesOwn?.probe?.(agent).catch(() => undefined);
    this.waitedMs = 0;
    if (flaw?.code !== "silences_agent") return;
    throw new CommandError(
      `${this.model.name} cannot be used: it ignored plain requests for help in a test, so a gateway would treat it as failed. Give --model a more capable one.`,
    );
  }

  get isWell(): boolean {
    return this.#hasAnswered && this.#failuresInARow === 0;
  }

  /** Fail-opens are not results until the model has shown that it works. */
  get isInDoubt(): boolean {
    return !this.#hasAnswered && this.#failuresInARow > 0;
  }

  /** Takes each decision in turn. It pauses after a rate limit, and throws once the model is given up. */
  async note({ failure, calls }: Decision, cause: GateFailure | undefined): Promise<void> {
    // A model that refuses one message, or garbles one answer, is still there.
    const isAlive = this.#hasAnswered && (failure === "refused" || failure === "malformed");
    if (!failure || isAlive) {
      if (calls > 0) [this.#hasAnswered, this.#failuresInARow] = [true, 0];
      return;
    }
    this.#lastFailure = cause;
    if (++this.#failuresInARow >= (this.#hasAnswered ? TRIES_LATER : TRIES_AT_FIRST))
      throw this.#unusable(cause);
    if (failure === "rate_limited" || failure === "breaker_open") await setTimeout(PAUSE_MS);
  }

  /** Throws if the model was asked and never answered. */
  finish(): void {
    if (this.isInDoubt) throw this.#unusable(this.#lastFailure);
  }

  #unusable(failure: GateFailure | undefined): CommandError {
    const cause = failure ? `: ${failure.message}. ${failure.fix}` : ".";
    return new CommandError(`${this.model.name} cannot be used${cause}`);
  }
}
