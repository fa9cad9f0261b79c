import type { Completion, Dialect } from "./completion.ts";
import { openai } from "./openai.ts";

function message({ id, text = "", toolCall }: Completion): object {
  if (toolCall) {
    const call = { name: toolCall.name, arguments: JSON.stringify(toolCall.input) };
    return { type: "function_call", id: `fc_${id}`, call_id: `call_${id}`, ...call };
  }
  const content = [{ type: "output_text", text, annotations: [] }];
  return { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content };
}

function whole(completion: Completion): object {
  const { id, model, inputTokens, outputTokens } = completion;
  const usage = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  return { id: `resp_${id}`, model, status: "completed", output: [message(completion)], usage };
}

/** The Responses API that Codex calls. It answers with text or with one call of a function. */
export const chatgpt: Dialect = {
  whole,
  stream(completion) {
    const item = message(completion);
    return [
      { type: "response.output_item.added", output_index: 0, item: { ...item, content: [] } },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: whole(completion) },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`);
  },
  error: (status, text) => openai.error(status, text),
};
