import {
  circuitBreaker,
  CircuitState,
  ConsecutiveBreaker,
  handleWhen,
  isBrokenCircuitError,
  IterableBackoff,
  type CircuitBreakerPolicy,
} from "cockatiel";
import { asFailure, type FailureCode, GateFailure } from "../model/failure.ts";
import { outlookOf } from "./failures.ts";

const FAILURES_TO_TRIP = 3;
const MAX_PAUSE_MS = 60_000;
const PAUSES_MS = [10_000, 20_000, 40_000, MAX_PAUSE_MS];

/**
 * Each of these comes at once from a model or a host that works. Anyone in the room could provoke
 * three of the first two, and the others end the moment that the host allows the call.
 */
const NO_OUTAGE: readonly unknown[] = [
  "refused",
  "malformed",
  "not_authorized",
  "breaker_open",
] satisfies FailureCode[];

function isOutage(error: unknown): boolean {
  const { code } = error as Partial<GateFailure>;
  return outlookOf(error).isHostBusy !== true && !NO_OUTAGE.includes(code);
}

/** Copies of this module share a breaker but not their classes, so it is data with no methods. */
export interface Breaker {
  readonly circuit: CircuitBreakerPolicy;
  cause: Pick<GateFailure, "message" | "fix">;
  /** When the provider's Retry-After ends. */
  notBefore: number;
}

export function createBreaker(): Breaker {
  return {
    circuit: circuitBreaker(handleWhen(isOutage), {
      breaker: new ConsecutiveBreaker(FAILURES_TO_TRIP),
      halfOpenAfter: new IterableBackoff(PAUSES_MS),
    }),
    cause: { message: "", fix: "" },
    notBefore: 0,
  };
}

function paused({ cause }: Breaker): GateFailure {
  return new GateFailure(
    "breaker_open",
    `${cause.message}, so the gate leaves it alone for a moment`,
    cause.fix,
  );
}

/** Runs `call` unless the provider is taken for dead or has asked for a pause. */
export async function throughBreaker<Result>(
  breaker: Breaker,
  call: () => Promise<Result>,
): Promise<Result> {
  // Left to itself, the circuit would make this call wait for the trial that is in flight.
  if (breaker.circuit.state === CircuitState.HalfOpen) throw paused(breaker);
  if (Date.now() < breaker.notBefore) {
    throw new GateFailure("rate_limited", breaker.cause.message, breaker.cause.fix);
  }
  try {
    return await breaker.circuit.execute(call);
  } catch (error) {
    if (isBrokenCircuitError(error)) throw paused(breaker);
    const failure = asFailure(error);
    if (isOutage(failure)) breaker.cause = failure;
    const { waitMs = 0 } = outlookOf(failure);
    if (waitMs > 0) breaker.notBefore = Date.now() + Math.min(waitMs, MAX_PAUSE_MS);
    throw failure;
  }
}
