/** The kinds of failure that core knows. A gate may name its own. */
export type FailureCode =
  | "no_classifier"
  | "timeout"
  | "not_authorized"
  | "unknown_endpoint"
  | "auth"
  | "rate_limited"
  | "provider_error"
  | "breaker_open"
  | "refused"
  | "empty_output"
  | "malformed"
  | "context_unavailable"
  | "reader_unavailable"
  | "internal"
  | (string & {});

/**
 * What a step throws when it cannot do its work. The message and the fix are logged and shown to
 * the operator, so neither may hold chat text, model output or a secret.
 */
export class GateFailure extends Error {
  override readonly name = "GateFailure";
  readonly code: FailureCode;
  readonly fix: string;

  constructor(code: FailureCode, message: string, fix: string) {
    super(message);
    this.code = code;
    this.fix = fix;
  }
}

/** A foreign error's message may quote chat text, so only its kind is kept. */
export function asFailure(error: unknown): GateFailure {
  if (error instanceof GateFailure) return error;
  const kind = error instanceof Error ? error.name : typeof error;
  return new GateFailure(
    "internal",
    `a step threw an unexpected ${kind}`,
    "This is a bug in the gate: please report it.",
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
