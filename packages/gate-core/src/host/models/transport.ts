import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Adapter, Fixes } from "../../providers/adapter.ts";
import { accountOf } from "../../providers/connection.ts";
import { formatModel, withProfile } from "../../providers/endpoints.ts";
import { failureOfResponse, refusal } from "../../providers/http-failure.ts";
import type { Key, NamedModel } from "../../providers/model-host.ts";
import { callFailed, replyOf, temperatureFor } from "./reply.ts";

/** The host documents this module but ships no types for it, so all that it returns is parsed. */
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

const assistantMessage = z.object({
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
});

interface TransportQuery {
  readonly cfg: OpenClawConfig;
  readonly agent: string;
  readonly model: NamedModel;
  readonly key: Key | undefined;
  readonly fixes: Fixes;
}

async function prepare({ cfg, agent, model: ref, key, fixes }: TransportQuery): Promise<Adapter> {
  const host = hostModule.parse(await import(MODULE));
  const name = formatModel(ref);
  const { model, auth } = preparedWithKey.parse(
    await host.prepareSimpleCompletionModelForAgent({
      cfg,
      agentId: agent,
      modelRef: withProfile(name, ref.profile ?? key?.profile),
      allowBundledStaticCatalogFallback: true,
      // Discovery would ask the provider for its models while a message waits.
      skipAgentDiscovery: true,
    }),
  );

  return async (request) => {
    const { question, maxTokens, signal } = request;
    const messages = [{ role: "user", content: question.input, timestamp: Date.now() }];
    const temperature = temperatureFor(ref.modelId, request);
    const { content, stopReason, errorMessage, usage } = await host
      .completeWithPreparedSimpleCompletionModel({
        cfg,
        model,
        auth,
        context: { systemPrompt: question.system, messages },
        options: { maxTokens, temperature, reasoning: "off", signal },
      })
      .then((message) => assistantMessage.parse(message))
      .catch(() => {
        throw callFailed(name, fixes);
      });
    const status = Number(/^(?:HTTP )?([45]\d\d)\b/.exec(errorMessage)?.[1]);
    if (status) throw failureOfResponse(name, fixes, { status, body: errorMessage });
    if (/content_filter|refusal/.test(errorMessage)) throw refusal(name, fixes);
    if (errorMessage !== "") throw callFailed(name, fixes);
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const spent = {
      inputTokens: usage.input,
      outputTokens: usage.output,
      cacheReadTokens: usage.cacheRead,
      cacheWriteTokens: usage.cacheWrite,
      // The host reports zero for a model whose price it does not know.
      costUsd: usage.cost?.total || undefined,
    };
    return replyOf({ text, stopReason, usage: spent }, request, name, fixes);
  };
}

export type Transports = (query: TransportQuery) => Promise<Adapter | undefined>;

/** The host keeps each preparation until it shuts down, so one is made per config, model and key. */
export function createTransports(): Transports {
  const byConfig = new WeakMap<OpenClawConfig, Map<string, Promise<Adapter | undefined>>>();
  return (query) => {
    const known = byConfig.get(query.cfg) ?? new Map<string, Promise<Adapter | undefined>>();
    byConfig.set(query.cfg, known);
    const id = accountOf(query.agent, query.model, query.key);
    // It rejects on a host without the module, for a model that the host lacks, and for a login.
    const transport = known.get(id) ?? prepare(query).catch(() => undefined);
    known.set(id, transport);
    return transport;
  };
}
