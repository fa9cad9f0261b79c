import type { Usage } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import type { Price } from "../model/prices.ts";
import type { ModelRequest, Reply } from "./adapter.ts";
import type { Answer, Question } from "./classifier.ts";
import type { Connection } from "./connection.ts";
import { outlookOf } from "./failures.ts";
import { withoutThoughts } from "./read-verdict.ts";
import { hasFixedTemperature, isKnownReasoner } from "./reasoning.ts";

const REASONING_TOKENS = 2048;

/** A rejection can be a passing fault, and finding that out costs only one more rejection. */
const PLAIN_MS = 60 * 60_000;

/** What earlier calls found out about a model. */
export interface Learned {
  /** It thinks before it answers, though neither its name nor the config says so. */
  reasons: boolean;
  /** Until then it gets plain requests, since it rejected a full one and answered a plain one. */
  plainUntil: number;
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

/** A rejected request is sent once more in its plainest form, whatever the provider's complaint. */
async function send(
  { adapter }: Connection,
  request: ModelRequest,
  learned: Learned,
): Promise<Reply> {
  const plain = { ...request, isPlain: true, temperature: undefined };
  if (Date.now() < learned.plainUntil) return adapter(plain);
  try {
    return await adapter(request);
  } catch (error) {
    if (outlookOf(error).isRejected !== true || request.signal.aborted) throw error;
    const reply = await adapter(plain);
    // Only an answer proves that the request's form was the trouble.
    learned.plainUntil = Date.now() + PLAIN_MS;
    return reply;
  }
}

/** Every reason to ask a model a second time is here, for all routes. */
export async function answer(
  connection: Connection,
  call: Pick<ModelRequest, "question" | "agent" | "signal" | "maxTokens">,
  learned: Learned,
): Promise<Answer> {
  const { model, fixes, settings = {} } = connection;
  const takesTemperature = settings.compat?.supportsTemperature ?? !hasFixedTemperature(model);
  const temperature = takesTemperature ? 0 : undefined;
  const replies: Reply[] = [];
  async function attempt(question: Question, reasoning: boolean): Promise<Reply> {
    const maxTokens = call.maxTokens + (reasoning ? REASONING_TOKENS : 0);
    const request = {
      ...call,
      model,
      fixes,
      question,
      reasoning,
      maxTokens,
      temperature,
      isPlain: false,
    };
    const reply = await send(connection, request, learned);
    replies.push(reply);
    // A word that the model was forced into is no verdict, and could silence the agent.
    return reply.wantedOther ? attempt({ ...question, answers: undefined }, reasoning) : reply;
  }

  const reasons = settings.reasoning === true || isKnownReasoner(model) || learned.reasons;
  let reply = await attempt(call.question, reasons);
  if (!reasons && reply.truncated === true && isEmpty(reply)) {
    learned.reasons = true;
    reply = await attempt(call.question, true);
  }
  if (isEmpty(reply)) {
    const problem = reply.truncated
      ? "spent its whole answer on reasoning, and gave no verdict"
      : "answered with no text";
    throw new GateFailure("empty_output", `${model} ${problem}`, fixes.model);
  }
  const usage = totalUsage(replies, settings.price);
  return reply.kind === "text"
    ? { kind: "text", text: reply.text, probabilities: reply.probabilities, usage }
    : { kind: "probability", probability: reply.probability, each: reply.each, usage };
}
