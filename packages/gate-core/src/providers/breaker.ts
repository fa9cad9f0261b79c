import {
  circuitBreaker,
  CircuitState,
  ConsecutiveBreaker,
  handleWhen,
  isBrokenCircuitError,
  IterableBackoff,
  type CircuitBreakerPolicy,
} from "cockatiel";
import { asFailure, GateFailure } from "../model/failure.ts";

const FAILURES_TO_TRIP = 3;
const MAX_PAUSE_MS = 60_000;
const PAUSES_MS = [10_000, 20_000, 40_000, MAX_PAUSE_MS];

export class RateLimited extends GateFailure {
  readonly waitMs: number;

  constructor(message: string, fix: string, waitMs: number) {
    super("rate_limited", message, fix);
    this.waitMs = waitMs;
  }
}

/** Copies of this module share a breaker but not their classes, so it is data with no methods. */
export interface Breaker {
  readonly circuit: CircuitBreakerPolicy;
  cause: Pick<GateFailure, "message" | "fix">;
  /** When the provider's Retry-After ends. */
  notBefore: number;
}

export function createBreaker(): Breaker {
  // A refusal comes from a working model, and anyone in the room could provoke three.
  const outages = handleWhen((error) => (error as Partial<GateFailure>).code !== "refused");
  return {
    circuit: circuitBreaker(outages, {
      breaker: new ConsecutiveBreaker(FAILURES_TO_TRIP),
      halfOpenAfter: new IterableBackoff(PAUSES_MS),
    }),
    cause: { message: "", fix: "" },
    notBefore: 0,
  };
}

function paused({ cause }: Breaker): GateFailure {
  return new GateFailure("breaker_open", `calls are paused after: ${cause.message}`, cause.fix);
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
    breaker.cause = failure;
    if (failure instanceof RateLimited) {
      breaker.notBefore = Date.now() + Math.min(failure.waitMs, MAX_PAUSE_MS);
    }
    throw failure;
  }
}
