import { createAnthropic } from "@ai-sdk/anthropic";
import type { Adapter, Target } from "../adapter.ts";
import { failureOf, generate } from "./ai-sdk.ts";

export function createAdapter(target: Target): Adapter {
  const model = createAnthropic({
    // The host writes this address without the version.
    baseURL: target.baseUrl.replace(/(\/v1)?$/, "/v1"),
    // Left undefined, the SDK would send ANTHROPIC_API_KEY to whichever server this is.
    apiKey: target.apiKey ?? "none",
    headers: target.headers,
    fetch: target.fetch,
  })(target.modelId);

  // The SDK knows which models refuse a temperature or cannot stop thinking, and adjusts for them.
  return (request) =>
    generate(model, request, target, { temperature: 0, reasoning: "none" }).catch(
      (error: unknown) => {
        throw failureOf(error, target);
      },
    );
}
