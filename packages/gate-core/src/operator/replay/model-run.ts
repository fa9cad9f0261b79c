import { setImmediate, setTimeout } from "node:timers/promises";
import type { GateFailure } from "../../model/failure.ts";
import { CommandError } from "../../gate/command.ts";
import type { Outcome } from "./player.ts";

/** Failures in a row after which to give up: before the model's first answer, and after it. */
const TRIES_AT_FIRST = 3;
const TRIES_LATER = 8;
/** The breaker's shortest pause. Without a wait, the rest of the file would fail in a moment. */
const PAUSE_MS = 10_000;
/** Lines that may be decided while an earlier one still waits for its answer. */
const MAX_BACKLOG = 5000;

interface Entry {
  readonly emit: (outcome: Outcome) => void;
  outcome?: Outcome;
}

/**
 * Lets several lines wait for the classifier, and emits them in input order. It holds back lines,
 * not calls, because a line's deadline runs from the moment that it is judged.
 */
export interface ModelRun {
  /** Resolves when there is room for the next line. */
  add(pending: Promise<Outcome>, emit: Entry["emit"]): Promise<void>;
  /** Waits for the lines in flight. */
  settle(): Promise<void>;
  /** Throws if the model was asked and never answered. */
  finish(): void;
}

export function unusable(model: string, failure: GateFailure | undefined): CommandError {
  const cause = failure ? `: ${failure.message}. ${failure.fix}` : ".";
  return new CommandError(`${model} cannot be used${cause}`);
}

export function createModelRun(
  model: string,
  concurrency: number,
  lastFailure: () => GateFailure | undefined,
): ModelRun {
  const backlog: Entry[] = [];
  const inFlight = new Set<Promise<void>>();
  let hasAnswered = false;
  let failuresInARow = 0;
  let mustPause = false;

  function note({ decision: { failure, calls } }: Outcome): void {
    // A model that refuses one message, or garbles one answer, is still there.
    const isAlive = hasAnswered && (failure === "refused" || failure === "malformed");
    if (failure && !isAlive) {
      failuresInARow += 1;
      mustPause = failure === "rate_limited" || failure === "breaker_open";
    } else if (calls > 0) {
      hasAnswered = true;
      failuresInARow = 0;
    }
  }

  function emitReady(): void {
    // Fail-opens are not results until the model has shown that it works.
    if (!hasAnswered && failuresInARow > 0) return;
    for (let head; (head = backlog[0])?.outcome; backlog.shift()) head.emit(head.outcome);
  }

  function isFull(): boolean {
    const isWell = hasAnswered && failuresInARow === 0 && backlog.length < MAX_BACKLOG;
    return inFlight.size >= (isWell ? concurrency : 1);
  }

  return {
    async add(pending, emit) {
      const entry: Entry = { emit };
      backlog.push(entry);
      const flight = pending.then((outcome) => {
        entry.outcome = outcome;
        note(outcome);
        inFlight.delete(flight);
      });
      inFlight.add(flight);
      // A line that needs no model is decided before the clock moves on.
      await Promise.race([flight, setImmediate()]);
      while (isFull()) await Promise.race(inFlight);
      if (failuresInARow >= (hasAnswered ? concurrency + TRIES_LATER : TRIES_AT_FIRST)) {
        throw unusable(model, lastFailure());
      }
      emitReady();
      if (mustPause) await setTimeout(PAUSE_MS);
      mustPause = false;
    },
    async settle() {
      await Promise.all(inFlight);
      emitReady();
    },
    finish() {
      if (!hasAnswered && failuresInARow > 0) throw unusable(model, lastFailure());
    },
  };
}
