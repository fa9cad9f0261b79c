import { type FailureCode, GateFailure } from "../model/failure.ts";
import type { Subject } from "./adapter.ts";

/** How providers word a request that their filters stopped, or that one message made too long. */
const DECLINED =
  /content_filter|content_policy|invalid_prompt|flagged_input|data_inspection_failed|context.(?:length|size)|prompt is too long/i;

/** 403 is among them because OpenAI answers so when a model may not give log-probabilities. */
const REJECTING_STATUSES = [400, 403, 422];

/** What a failure says about the next call. */
interface Outlook {
  /** The provider asked for this pause. */
  readonly waitMs?: number;
  /** The form of the request may be at fault, so a plainer one could succeed. */
  readonly isRejected?: boolean;
  /** The host has no room for one more call just now. Its model is working. */
  readonly isHostBusy?: boolean;
}

export class CallFailure extends GateFailure {
  readonly outlook: Outlook;

  constructor(code: FailureCode, message: string, fix: string, outlook: Outlook) {
    super(code, message, fix);
    this.outlook = outlook;
  }
}

/** Copies of this module share a breaker but not their classes, so `instanceof` will not do. */
export function outlookOf(error: unknown): Outlook {
  return (error as Partial<CallFailure> | undefined)?.outlook ?? {};
}

export function refusal({ model, fixes }: Subject): GateFailure {
  const fix = `If this is frequent: ${fixes.model}`;
  return new GateFailure("refused", `${model} declined to judge a message`, fix);
}

interface ErrorResponse {
  readonly status: number;
  readonly waitMs?: number;
  /** Only matched, never repeated: it can echo the chat or the key. */
  readonly body?: string;
}

/** What a status of 300 or more means for the operator. */
export function failureOfResponse(
  { model, fixes }: Subject,
  { status, waitMs, body = "" }: ErrorResponse,
): GateFailure {
  const that = (what: string): string => `${model} ${what} (HTTP ${status})`;
  if (status < 400) {
    const redirect = that("sent a redirect, which is never followed with a key");
    return new GateFailure("provider_error", redirect, fixes.endpoint);
  }
  if (status < 500 && DECLINED.test(body)) return refusal({ model, fixes });
  const outlook = { waitMs, isRejected: REJECTING_STATUSES.includes(status) };
  const failure = (code: FailureCode, what: string, fix: string): GateFailure =>
    new CallFailure(code, that(what), fix, outlook);
  if (status === 401 || status === 403) return failure("auth", "did not accept its key", fixes.key);
  const limit = "Check your account's credit and limits with the model's provider.";
  if (status === 402) return failure("provider_error", "is out of credit", limit);
  if (status === 429) return failure("rate_limited", "has reached its limit", limit);
  if (status >= 500) {
    const wait = `The gate tries again by itself. If it lasts: ${fixes.model}`;
    return failure("provider_error", "is out of service", wait);
  }
  const spelling = `Check that its provider has a model of this name. If so: ${fixes.endpoint}`;
  return failure("provider_error", "turned the request down", spelling);
}
