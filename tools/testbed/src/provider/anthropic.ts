import type { Completion, Dialect } from "./completion.ts";

const STOP_REASONS = {
  stop: "end_turn",
  length: "max_tokens",
  tool: "tool_use",
  refusal: "refusal",
} as const;

const ERROR_TYPES: Readonly<Record<number, string>> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** A content block, whole and as a stream builds it up. */
interface Block {
  readonly whole: object;
  readonly start: object;
  readonly deltas: readonly object[];
}

function blocks({ id, reasoning: thinking, text, toolCall }: Completion): Block[] {
  const found: Block[] = [];
  if (thinking !== undefined) {
    found.push({
      whole: { type: "thinking", thinking, signature: id },
      start: { type: "thinking", thinking: "", signature: "" },
      deltas: [
        { type: "thinking_delta", thinking },
        { type: "signature_delta", signature: id },
      ],
    });
  }
  if (text !== undefined) {
    found.push({
      whole: { type: "text", text },
      start: { type: "text", text: "" },
      deltas: [{ type: "text_delta", text }],
    });
  }
  if (toolCall) {
    const whole = { type: "tool_use", id: `toolu_${id}`, ...toolCall };
    const delta = { type: "input_json_delta", partial_json: JSON.stringify(toolCall.input) };
    found.push({ whole, start: { ...whole, input: {} }, deltas: [delta] });
  }
  return found;
}

function emptyMessage({ id, model, inputTokens }: Completion, outputTokens: number): object {
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { input_tokens: inputTokens, output_tokens: outputTokens },
  };
}

function event(type: string, fields: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}`;
}

/** Anthropic's Messages API. */
export const anthropic: Dialect = {
  whole: (completion) => ({
    ...emptyMessage(completion, completion.outputTokens),
    content: blocks(completion).map((block) => block.whole),
    stop_reason: STOP_REASONS[completion.finish],
  }),
  stream: (completion) => [
    event("message_start", { message: emptyMessage(completion, 0) }),
    ...blocks(completion).flatMap(({ start, deltas }, index) => [
      event("content_block_start", { index, content_block: start }),
      ...deltas.map((delta) => event("content_block_delta", { index, delta })),
      event("content_block_stop", { index }),
    ]),
    event("message_delta", {
      delta: { stop_reason: STOP_REASONS[completion.finish], stop_sequence: null },
      usage: { output_tokens: completion.outputTokens },
    }),
    event("message_stop"),
  ],
  error: (status, message) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", message },
  }),
};
