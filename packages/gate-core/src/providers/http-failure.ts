import { GateFailure } from "../model/failure.ts";
import type { Fixes } from "./adapter.ts";
import { RateLimited } from "./breaker.ts";

/** How providers word a request that their filters stopped, or that one message made too long. */
const DECLINED =
  /content_filter|content_policy|invalid_prompt|flagged_input|data_inspection_failed|context.(?:length|size)|prompt is too long/i;

export interface ErrorResponse {
  readonly status: number;
  readonly retryAfter?: string;
  /** Only matched, never repeated: it can echo the chat or the key. */
  readonly body?: string;
}

export function refusal(model: string, fixes: Fixes): GateFailure {
  const fix = `If this is frequent: ${fixes.model}`;
  return new GateFailure("refused", `${model} declined to judge a message`, fix);
}

export function isDeclined({ status, body = "" }: ErrorResponse): boolean {
  return status < 500 && DECLINED.test(body);
}

/** Retry-After holds either seconds or a date. */
function waitMs(retryAfter = ""): number {
  const ms = Number(retryAfter) * 1000;
  return (Number.isNaN(ms) ? Date.parse(retryAfter) - Date.now() : ms) || 0;
}

/** What a status of 300 or more means for the operator. */
export function failureOfResponse(
  model: string,
  fixes: Fixes,
  response: ErrorResponse,
): GateFailure {
  const { status } = response;
  const message = `${model} answered HTTP ${status}`;
  if (status < 400) {
    const redirect = `${message}, a redirect, which is never followed with a key`;
    return new GateFailure("provider_error", redirect, fixes.endpoint);
  }
  if (isDeclined(response)) return refusal(model, fixes);
  if (status === 401 || status === 403) return new GateFailure("auth", message, fixes.key);
  const limit = `Check the account's limits and credit with its provider. ${fixes.model}`;
  if (status === 402) return new GateFailure("provider_error", message, limit);
  if (status === 429) return new RateLimited(message, limit, waitMs(response.retryAfter));
  const advice =
    status >= 500
      ? `The gate tries again by itself. If it lasts: ${fixes.model}`
      : `Check that its provider serves this model. ${fixes.model} ${fixes.endpoint}`;
  return new GateFailure("provider_error", message, advice);
}
