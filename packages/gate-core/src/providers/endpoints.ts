import { GateFailure } from "../model/failure.ts";
import { WIRE_FORMATS, type WireApi } from "./adapters/index.ts";

export interface ModelRef {
  readonly provider: string;
  readonly modelId: string;
}

export interface Endpoint {
  readonly baseUrl: string;
  readonly api: WireApi;
}

const CHAT = "openai-completions";

/** The addresses that the providers document, for use with no host or one that lacks them. */
const DOCUMENTED: ReadonlyMap<string, Endpoint> = new Map(
  Object.entries({
    anthropic: { baseUrl: "https://api.anthropic.com", api: "anthropic-messages" },
    cerebras: { baseUrl: "https://api.cerebras.ai/v1", api: CHAT },
    deepseek: { baseUrl: "https://api.deepseek.com", api: CHAT },
    fireworks: { baseUrl: "https://api.fireworks.ai/inference/v1", api: CHAT },
    google: { baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai", api: CHAT },
    groq: { baseUrl: "https://api.groq.com/openai/v1", api: CHAT },
    huggingface: { baseUrl: "https://router.huggingface.co/v1", api: CHAT },
    mistral: { baseUrl: "https://api.mistral.ai/v1", api: CHAT },
    nvidia: { baseUrl: "https://integrate.api.nvidia.com/v1", api: CHAT },
    openai: { baseUrl: "https://api.openai.com/v1", api: CHAT },
    openrouter: { baseUrl: "https://openrouter.ai/api/v1", api: CHAT },
    together: { baseUrl: "https://api.together.xyz/v1", api: CHAT },
    xai: { baseUrl: "https://api.x.ai/v1", api: CHAT },
  }),
);

/** Servers of these APIs also serve OpenAI-compatible chat, under this path. */
const CHAT_PATHS: Readonly<Record<string, string>> = {
  "openai-responses": "",
  "google-generative-ai": "/openai",
  ollama: "/v1",
};

/** Splits at the first slash; a bare name means Anthropic. */
export function parseModel(name: string): ModelRef {
  const [first = "", ...rest] = name.trim().split("/");
  return rest.length === 0
    ? { provider: "anthropic", modelId: first }
    : { provider: first.toLowerCase(), modelId: rest.join("/") };
}

/**
 * A bare name goes to Anthropic, but its public service has only Claude. Any other name is a
 * mistyped alias or another provider's model, and the chat must not be sent to find that out.
 */
export function refuseStrayName(name: string, baseUrl: string | undefined, fix: string): void {
  const endpoint = findEndpoint("anthropic", { baseUrl });
  const isPublic = endpoint !== undefined && needsKey("anthropic", endpoint);
  if (!isPublic || /\/|claude|haiku|sonnet|opus|^$/i.test(name.trim())) return;
  const problem = `"${name}" names no provider, and is neither a known alias nor a Claude model`;
  throw new GateFailure("unknown_endpoint", problem, fix);
}

/** A date or a quantisation after `@` is part of a model's name. A profile may itself hold an `@`. */
const WITH_PROFILE =
  /^((?:.*\/)?[^/@]+(?:@(?:\d{8}|i?q\d+(?:_\w+)?|\d+bit)(?=@|$))*)(?:@([^/]+))?$/i;

/** Takes the host's `model@profile` apart. */
export function splitProfile(name: string): { name: string; profile: string | undefined } {
  const [, model = name, profile] = WITH_PROFILE.exec(name.trim()) ?? [];
  return { name: model, profile };
}

export function withProfile(name: string, profile: string | undefined): string {
  return profile === undefined ? name : `${name}@${profile}`;
}

export function formatModel({ provider, modelId }: ModelRef): string {
  return `${provider}/${modelId}`;
}

/**
 * The configured address, else the documented one. Never a guess, and never another provider's.
 * Undefined too where no adapter speaks the configured API.
 */
export function findEndpoint(
  provider: string,
  configured: { readonly baseUrl?: string; readonly api?: string },
): Endpoint | undefined {
  const documented = DOCUMENTED.get(provider);
  const baseUrl = (configured.baseUrl?.trim() || documented?.baseUrl)?.replace(/\/+$/, "");
  if (baseUrl === undefined || !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? "")) {
    return undefined;
  }
  const api = configured.api ?? documented?.api ?? CHAT;
  const path = CHAT_PATHS[api];
  if (path === undefined) return api in WIRE_FORMATS ? { baseUrl, api: api as WireApi } : undefined;
  return { baseUrl: baseUrl.endsWith(path) ? baseUrl : baseUrl + path, api: CHAT };
}

/** A provider's public service always wants a key. The operator's own server may not. */
export function needsKey(provider: string, { baseUrl }: Endpoint): boolean {
  const documented = DOCUMENTED.get(provider);
  return documented !== undefined && new URL(documented.baseUrl).host === new URL(baseUrl).host;
}

/** Anthropic's subscription tokens are often pasted where a key belongs. */
export function isSubscriptionToken(key: string): boolean {
  return key.startsWith("sk-ant-oat");
}
