import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError } from "@ai-sdk/provider";
import type { Adapter, ModelRequest, Reply, Target } from "../adapter.ts";
import { isDeclined } from "../http-failure.ts";
import { failureOf, generate } from "./ai-sdk.ts";
import { CONSTRAINT_FIELDS } from "./chat-dialects.ts";
import { fieldsToDrop, tuningFor } from "./chat-fields.ts";

/** Why a server called the request invalid. The parsed message: its body may echo the request. */
function complaintOf(error: unknown): string | undefined {
  if (!APICallError.isInstance(error)) return undefined;
  const { statusCode: status, responseBody: body, message } = error;
  return (status === 400 || status === 422) && !isDeclined({ status, body }) ? message : undefined;
}

export function createAdapter(target: Target): Adapter {
  async function ask(request: ModelRequest, refused: ReadonlySet<string>): Promise<Reply> {
    const tuning = tuningFor(target, request, refused);
    const model = createOpenAICompatible({
      name: "gate",
      baseURL: target.baseUrl,
      apiKey: target.apiKey,
      headers: target.headers,
      fetch: target.fetch,
      transformRequestBody: (body) => ({ ...body, max_tokens: undefined, ...tuning }),
    }).chatModel(target.modelId);
    try {
      const reply = await generate(model, request, target);
      // Only an answer proves that those fields were the trouble.
      for (const field of refused) request.quirks.add(field);
      return reply;
    } catch (error) {
      const complaint = complaintOf(error);
      const dropped = complaint === undefined ? [] : fieldsToDrop(target, tuning, complaint);
      if (dropped.length === 0) throw failureOf(error, target);
      return ask(request, new Set([...refused, ...dropped]));
    }
  }

  return async (request) => {
    const reply = await ask(request, new Set(request.quirks));
    const sent = tuningFor(target, request, request.quirks);
    if (!reply.wantedOther || !CONSTRAINT_FIELDS.some((field) => field in sent)) return reply;
    // A word that the model was forced into is no verdict, and could silence the agent.
    const unforced = { ...request, quirks: new Set([...request.quirks, ...CONSTRAINT_FIELDS]) };
    const free = await ask(unforced, unforced.quirks);
    const inputTokens = reply.usage.inputTokens + free.usage.inputTokens;
    const outputTokens = reply.usage.outputTokens + free.usage.outputTokens;
    return { ...free, usage: { inputTokens, outputTokens } };
  };
}
