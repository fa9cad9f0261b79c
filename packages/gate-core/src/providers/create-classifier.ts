import { addAbortListener } from "node:events";
import { LRUCache } from "lru-cache";
import type { Place } from "../model/place.ts";
import { answer, type Learned } from "./answer.ts";
import { createBreaker, throughBreaker, type Breaker } from "./breaker.ts";
import type { Classifier, ModelChoice } from "./classifier.ts";
import type { Connection } from "./connection.ts";

const DEFAULT_ANSWER_TOKENS = 64;
export const MAX_MODELS = 256;

/** What is known of each model in use. It outlives a route, which is chosen anew every so often. */
export type ModelMemory = Learned & { readonly breaker: Breaker };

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

/** Puts the deadline and the breaker around whichever route `connect` picks. */
export function createClassifier(
  connect: (agent: string, mayUseMainModel: boolean) => Promise<Connection>,
  { maxOutputTokens: maxTokens = DEFAULT_ANSWER_TOKENS, lastResort }: ModelChoice,
  memory = new LRUCache<string, ModelMemory>({ max: MAX_MODELS }),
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
      const { via, model, account, settings } = connection;
      const key = JSON.stringify([via, model, account, settings?.compat]);
      const known = memory.get(key) ?? { breaker: createBreaker(), reasons: false, plainUntil: 0 };
      memory.set(key, known);
      const request = { question, agent, signal, maxTokens: maxTokens * (question.cases ?? 1) };
      return throughBreaker(known.breaker, () =>
        untilAborted(signal, () => answer(connection, request, known)),
      );
    },
  };
}
