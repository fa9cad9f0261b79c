import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";

/** The host calls this module private and ships no types for it, so all that it returns is parsed. */
const MODULE = "openclaw/plugin-sdk/simple-completion-runtime";

const hostFunction = z.custom<(params: object) => Promise<unknown>>(
  (value) => typeof value === "function",
);
const hostModule = z.object({
  prepareSimpleCompletionModelForAgent: hostFunction,
  completeWithPreparedSimpleCompletionModel: hostFunction,
});

/** `model` and `auth` go back to the host as the same objects. */
const preparedWithKey = z.object({
  model: z.unknown(),
  auth: z
    .unknown()
    .refine((auth) => z.object({ mode: z.literal("api-key") }).safeParse(auth).success),
});

const completion = z
  .object({
    content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
    stopReason: z.string(),
    errorMessage: z.string().default(""),
    usage: z.object({
      input: z.number(),
      output: z.number(),
      cacheRead: z.number().optional(),
      cacheWrite: z.number().optional(),
      cost: z.object({ total: z.number() }).optional(),
    }),
  })
  .transform(({ content, stopReason, errorMessage, usage }) => ({
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    stopReason,
    errorMessage,
    // The host writes the provider's status before its message, and the pause after it.
    status: Number(/^(?:HTTP )?([45]\d\d)\b/.exec(errorMessage)?.[1] ?? 0),
    waitMs: Number(/Retry-After: ([\d.]+) seconds$/.exec(errorMessage)?.[1] ?? 0) * 1000,
    usage: {
      inputTokens: usage.input,
      outputTokens: usage.output,
      cacheReadTokens: usage.cacheRead,
      cacheWriteTokens: usage.cacheWrite,
      // The host reports zero for a model whose price it does not know.
      costUsd: usage.cost?.total || undefined,
    },
  }));

type Complete = (
  prompt: { readonly system?: string; readonly input: string },
  options: object,
) => Promise<z.infer<typeof completion>>;

/**
 * The host's own transport for a model that has a plain key. Undefined on a host without the
 * module, for a model that the host lacks, and for a login.
 *
 * Without it, a provider is called directly if its address and API are known. Any other, and one
 * behind a proxy or a managed local service, then needs a grant: the public `llm.complete` takes a
 * model's name only under `allowModelOverride`, and an agent's only under `allowAgentIdOverride`.
 */
export async function prepareCompletion(
  cfg: OpenClawConfig,
  agentId: string,
  modelRef: string,
): Promise<Complete | undefined> {
  try {
    const host = hostModule.parse(await import(MODULE));
    const prepared = preparedWithKey.parse(
      await host.prepareSimpleCompletionModelForAgent({
        cfg,
        agentId,
        modelRef,
        allowBundledStaticCatalogFallback: true,
        // Discovery would ask the provider for its models while a message waits.
        skipAgentDiscovery: true,
      }),
    );
    return async ({ system, input }, options) => {
      const messages = [{ role: "user", content: input, timestamp: Date.now() }];
      const params = { cfg, ...prepared, context: { systemPrompt: system, messages }, options };
      return completion.parse(await host.completeWithPreparedSimpleCompletionModel(params));
    };
  } catch {
    return undefined;
  }
}
