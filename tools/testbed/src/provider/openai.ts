import type { Completion, Dialect } from "./completion.ts";

const FINISH_REASONS = {
  stop: "stop",
  length: "length",
  tool: "tool_calls",
  refusal: "content_filter",
} as const;

function message({ id, text, reasoning, toolCall }: Completion): object {
  const call = toolCall && { name: toolCall.name, arguments: JSON.stringify(toolCall.input) };
  return {
    role: "assistant",
    content: text ?? null,
    reasoning_content: reasoning,
    tool_calls: call && [{ index: 0, id: `call_${id}`, type: "function", function: call }],
  };
}

function envelope({ id, model }: Completion, object: string): object {
  return { id: `chatcmpl-${id}`, object, created: Math.floor(Date.now() / 1000), model };
}

function usage({ inputTokens, outputTokens }: Completion): object {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
}

/** OpenAI's chat completions. */
export const openai: Dialect = {
  whole: (completion) => ({
    ...envelope(completion, "chat.completion"),
    choices: [
      { index: 0, message: message(completion), finish_reason: FINISH_REASONS[completion.finish] },
    ],
    usage: usage(completion),
  }),
  stream(completion) {
    const chunks = [
      { choices: [{ index: 0, delta: message(completion), finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason: FINISH_REASONS[completion.finish] }] },
      { choices: [], usage: usage(completion) },
    ].map((chunk) =>
      JSON.stringify({ ...envelope(completion, "chat.completion.chunk"), ...chunk }),
    );
    return [...chunks, "[DONE]"].map((data) => `data: ${data}`);
  },
  error: (status, message) => ({
    error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", code: null },
  }),
};
