import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { zstdDecompressSync } from "node:zlib";
import * as z from "zod";
import { estimateTokens } from "./completion.ts";

const bodySchema = z.looseObject({
  model: z.string(),
  stream: z.boolean().optional(),
  system: z.unknown().optional(),
  messages: z.array(z.looseObject({ role: z.string(), content: z.unknown().optional() })),
  tools: z.array(z.unknown()).optional(),
});

/** In the Responses API, a call of a tool and its result are items without a role. */
const responsesItem = z
  .looseObject({ type: z.string().optional(), output: z.unknown().optional() })
  .transform((item) => ({
    role: item.type?.endsWith("_output") ? "tool" : "assistant",
    content: item.output,
    ...item,
  }));

/** It also has other names for the system prompt and the messages. */
const responsesBody = z
  .looseObject({ instructions: z.unknown().optional(), input: z.array(responsesItem) })
  .transform((body): unknown => ({ ...body, system: body.instructions, messages: body.input }))
  .pipe(bodySchema);

export type Api = "openai-completions" | "anthropic-messages" | "openai-chatgpt-responses";

export interface ModelRequest {
  readonly api: Api;
  /** Without the provider: `main` or `classifier`. */
  readonly model: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: z.infer<typeof bodySchema>;
  /** The text of the system prompt and of every message. */
  readonly prompt: string;
  /** The text since the model last spoke, without the system prompt: what it is asked now. */
  readonly turn: string;
  /** The prompt and the tool definitions at four characters a token; reported as usage too. */
  readonly tokens: number;
  /** The size of the body, uncompressed. */
  readonly bytes: number;
  /** Milliseconds since the epoch. */
  readonly at: number;
}

/** The text in a message's content: a string, or blocks that may nest (tool results do). */
function flatten(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(flatten).filter(Boolean).join("\n");
  if (typeof content !== "object" || content === null) return "";
  if ("text" in content) return flatten(content.text);
  return "content" in content ? flatten(content.content) : "";
}

export async function readRequest(api: Api, request: IncomingMessage): Promise<ModelRequest> {
  const sent = await buffer(request);
  const raw = request.headers["content-encoding"] === "zstd" ? zstdDecompressSync(sent) : sent;
  const schema = api === "openai-chatgpt-responses" ? responsesBody : bodySchema;
  const body = schema.parse(JSON.parse(raw.toString()));
  const prompt = flatten([body.system, body.messages]);
  const lastAnswer = body.messages.findLastIndex(({ role }) => role === "assistant");
  const unanswered = body.messages.slice(lastAnswer + 1);
  return {
    api,
    model: body.model,
    headers: request.headers,
    body,
    prompt,
    turn: flatten(unanswered.filter(({ role }) => role !== "system" && role !== "developer")),
    tokens: estimateTokens(prompt + (body.tools ? JSON.stringify(body.tools) : "")),
    bytes: raw.length,
    at: Date.now(),
  };
}
