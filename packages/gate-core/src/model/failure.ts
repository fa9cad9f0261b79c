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

const MODEL = "The model that checks unclear messages";

const PLAIN_WORDS: Readonly<Partial<Record<FailureCode, string>>> = {
  no_classifier: "No model has been chosen to check unclear messages.",
  timeout: "Checking a message takes too long.",
  not_authorized: "OpenClaw does not let the gate use the model that checks unclear messages.",
  unknown_endpoint: "The gate cannot find the model that checks unclear messages.",
  auth: `${MODEL} has no key that its provider accepts.`,
  rate_limited: `${MODEL} has reached its provider's limit.`,
  provider_error: `${MODEL} does not answer.`,
  breaker_open: `${MODEL} keeps failing.`,
  refused: `${MODEL} refused to read one.`,
  empty_output: `${MODEL} gives empty answers.`,
  malformed: `${MODEL} gives answers that make no sense.`,
  context_unavailable: "The gate cannot look up what it needs to judge a message.",
  reader_unavailable: "The gate's built-in reader does not work.",
  internal: "The gate has run into an error of its own.",
};

/** One sentence for somebody who is no engineer. A gate's own kind of failure speaks for itself. */
export function inPlainWords({ code, message }: Pick<GateFailure, "code" | "message">): string {
  return PLAIN_WORDS[code] ?? `${message.replace(/^./u, (first) => first.toUpperCase())}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
