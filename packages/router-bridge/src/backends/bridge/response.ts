import * as z from "zod";
import { type Captured, describeExit, MAX_OUTPUT_MEGABYTES } from "../../process/capture.ts";
import type { Result } from "../backend.ts";
import { readAnswerFile, removeOutputFile } from "./answer-file.ts";
import { findJson } from "./find-json.ts";

/** Where openclaw-router cuts `final_summary`, with no mark. */
const SUMMARY_LENGTH = 500;

const words = z.string().optional().catch(undefined);
const dollars = z.number().positive().optional().catch(undefined);

/** openclaw-router's names, then the original plugin's. A cost of 0 means that it is not known. */
const response = z.object({
  success: z.boolean(),
  tool: words,
  model_name: words,
  normalized_error: words,
  final_summary: words,
  stdout_ref: words,
  stderr_ref: words,
  cost_estimate_usd: dollars,
  model: words,
  error: words,
  output: words,
  cost_usd: dollars,
});

/** The router reports a crash in the same form, and by then an executor may have run. */
const rejection = z.object({
  protocol_version: z.number(),
  error: z.string().regex(/^Invalid JSON input|' is not a valid \w+$/),
});

const ERRORS = new Map([
  ["auth_error", "the executor is not logged in; log it in, or list its key in passEnv"],
  ["rate_limited", "the provider is limiting requests; try again later"],
  ["quota_exhausted", "the provider's quota is used up"],
  ["provider_unavailable", "the provider is down"],
  ["provider_timeout", "the executor passed the router's own time limit; try a smaller task"],
  ["chain_timeout", "the executors passed the router's own time limit; try a smaller task"],
  ["toolchain_error", "the executor is not installed, or ended with an error"],
  ["context_too_long", "the task is too long for the model"],
  ["shutdown_in_progress", "it is shutting down"],
]);

function withoutResponse(captured: Captured): Result {
  const rejected = captured.stdout.trim() ? undefined : findJson(captured.stderr, rejection);
  if (rejected)
    return { status: "not_started", text: `the router rejected the request (${rejected.error}).` };
  const what = captured.stdout.trim() ? "printed no JSON response" : "printed nothing";
  return { status: "failed", text: `the router ${what} (${describeExit(captured)}).` };
}

async function answerIn(found: z.output<typeof response>, since: number): Promise<string> {
  const whole = found.stdout_ref && (await readAnswerFile(found.stdout_ref, since));
  const answer = whole?.trim() || found.output?.trim();
  if (answer) return answer;
  const summary = found.final_summary ?? "";
  const wasCut = summary.length >= SUMMARY_LENGTH && found.stdout_ref !== undefined;
  return wasCut
    ? `${summary}…\n\n(The file with the whole answer could not be read.)`
    : summary.trim();
}

/** What a run of the router came to. `since` is when it started. */
export async function resultOf(captured: Captured, taskId: string, since: number): Promise<Result> {
  if (captured.flooded) {
    return {
      status: "failed",
      text: `the router printed over ${MAX_OUTPUT_MEGABYTES} MB, and was ended.`,
    };
  }
  const printed = findJson(captured.stdout, response);
  if (!printed) return withoutResponse(captured);
  const locate = (path?: string): string | undefined =>
    path && captured.pathOf ? (captured.pathOf(path) ?? "") : path;
  const found = {
    ...printed,
    stdout_ref: locate(printed.stdout_ref),
    stderr_ref: locate(printed.stderr_ref),
  };

  const answer = await answerIn(found, since);
  for (const path of [found.stdout_ref, found.stderr_ref]) {
    await removeOutputFile(path ?? "", taskId);
  }
  const facts = {
    executor: [found.tool, found.model_name ?? found.model].filter(Boolean).join(", ") || undefined,
    costUsd: found.cost_estimate_usd ?? found.cost_usd,
  };
  const failed = (text: string): Result => ({ ...facts, status: "failed", text });
  if (!found.success) {
    const code = found.normalized_error ?? found.error ?? "a failure";
    const meaning = ERRORS.get(code);
    const result = failed(
      `the router reported ${code}${meaning ? `: ${meaning}` : ""}.\n\n${answer}`.trim(),
    );
    // Its other codes are guessed from an executor's output, so none proves that nothing ran.
    return code === "shutdown_in_progress" ? { ...result, status: "not_started" } : result;
  }
  if (captured.exit !== 0) return failed(`the router ended with ${describeExit(captured)}.`);
  return answer
    ? { ...facts, status: "succeeded", text: answer }
    : failed("the router gave no answer.");
}
