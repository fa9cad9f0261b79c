import { createAnthropic } from "@ai-sdk/anthropic";
import type { Adapter, Target } from "../adapter.ts";
import { lowestEffort } from "../reasoning.ts";
import { generate } from "./ai-sdk.ts";

export function createAdapter(target: Target): Adapter {
  const model = createAnthropic({
    // The host writes this address without the version.
    baseURL: target.baseUrl.replace(/(\/v1)?$/, "/v1"),
    // Left undefined, the SDK would send ANTHROPIC_API_KEY to whichever server this is.
    apiKey: target.apiKey ?? "none",
    headers: target.headers,
    fetch: target.fetch,
  })(target.modelId);

  // The SDK adjusts "none" for some of the models that cannot stop thinking, but not for Mythos.
  const leastThinking =
    lowestEffort(target.modelId) === "low"
      ? { providerOptions: { anthropic: { effort: "low" } } }
      : ({ reasoning: "none" } as const);

  return (request) =>
    generate(model, request, {
      maxOutputTokens: request.maxTokens,
      temperature: request.temperature,
      ...(!request.isPlain && leastThinking),
    });
}
