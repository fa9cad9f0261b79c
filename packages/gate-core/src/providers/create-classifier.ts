import { addAbortListener } from "node:events";
import { LRUCache } from "lru-cache";
import type { Usage } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import type { Place } from "../model/place.ts";
import type { Price } from "../model/prices.ts";
import type { ModelRequest, Reply } from "./adapter.ts";
import { createBreaker, throughBreaker, type Breaker } from "./breaker.ts";
import type { Answer, Classifier, ModelChoice } from "./classifier.ts";
import type { Connection } from "./connection.ts";
import { withoutThoughts } from "./read-verdict.ts";
import { isKnownReasoner } from "./reasoning.ts";

const DEFAULT_ANSWER_TOKENS = 64;
const REASONING_TOKENS = 2048;
const REASONS_UNASKED = "reasons unasked";

/** What is known of each model in use. It outlives a route, which is chosen anew every so often. */
export type ModelMemory = LRUCache<string, { breaker: Breaker; quirks: Set<string> }>;

export function createModelMemory(): ModelMemory {
  return new LRUCache({ max: 256 });
}

/** Ends with the signal, whether or not the work heeds it. */
async function untilAborted<Result>(
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const aborted = Promise.withResolvers<never>();
  const listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  try {
    return await Promise.race([aborted.promise, work()]);
  } finally {
    listener[Symbol.dispose]();
  }
}

function isEmpty(reply: Reply): boolean {
  return reply.kind === "text" && withoutThoughts(reply.text) === "";
}

function totalUsage(replies: readonly Reply[], price: Price | undefined): Usage {
  const sum = (field: keyof Usage): number =>
    replies.reduce((total, { usage }) => total + (usage[field] ?? 0), 0);
  const tokens = { inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens") };
  if (replies.some(({ usage }) => usage.costUsd !== undefined)) {
    return { ...tokens, costUsd: sum("costUsd") };
  }
  if (price === undefined) return tokens;
  const costUsd = (tokens.inputTokens * price.input + tokens.outputTokens * price.output) / 1e6;
  return { ...tokens, costUsd };
}

/** Asks once, and once more with room to think if thinking used up a small cap. */
async function answer(
  connection: Connection,
  request: Omit<ModelRequest, "reasoning">,
): Promise<Answer> {
  const { model, adapter, fixes, price } = connection;
  const attempt = (reasoning: boolean): Promise<Reply> =>
    adapter({
      ...request,
      reasoning,
      maxTokens: request.maxTokens + (reasoning ? REASONING_TOKENS : 0),
    });
  const reasons =
    connection.reasoning === true || isKnownReasoner(model) || request.quirks.has(REASONS_UNASKED);

  let reply = await attempt(reasons);
  const replies = [reply];
  if (!reasons && reply.truncated === true && isEmpty(reply)) {
    request.quirks.add(REASONS_UNASKED);
    reply = await attempt(true);
    replies.push(reply);
  }
  if (isEmpty(reply)) {
    const problem = reply.truncated
      ? `spent all ${request.maxTokens + REASONING_TOKENS} output tokens on reasoning`
      : "answered with no text";
    throw new GateFailure("empty_output", `${model} ${problem}`, fixes.model);
  }
  const usage = totalUsage(replies, price);
  return reply.kind === "text"
    ? { kind: "text", text: reply.text, probabilities: reply.probabilities, usage }
    : { kind: "probability", probability: reply.probability, usage };
}

/** Puts the deadline, the breaker and room for reasoning around whichever route `connect` picks. */
export function createClassifier(
  connect: (agent: string, mayUseMainModel: boolean) => Promise<Connection>,
  { maxOutputTokens: maxTokens = DEFAULT_ANSWER_TOKENS, lastResort }: ModelChoice,
  memory: ModelMemory,
): Classifier {
  const connectAt = (agent: string, place: Place | undefined): Promise<Connection> =>
    connect(agent, lastResort?.(place) === true);
  return {
    async route(agent, place) {
      const { model, via, lastResort } = await connectAt(agent, place);
      return { model, via, ...(lastResort && { lastResort }) };
    },
    async ask(question, { agent, place, signal }) {
      const connection = await untilAborted(signal, () => connectAt(agent, place));
      const key = `${connection.via} ${connection.model} ${connection.account}`;
      const known = memory.get(key) ?? { breaker: createBreaker(), quirks: new Set<string>() };
      memory.set(key, known);
      const request = {
        question,
        agent,
        signal,
        maxTokens: maxTokens * (question.cases ?? 1),
        quirks: known.quirks,
      };
      return throughBreaker(known.breaker, () =>
        untilAborted(signal, () => answer(connection, request)),
      );
    },
  };
}
