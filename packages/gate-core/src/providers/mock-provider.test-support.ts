import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { GateFailure } from "../model/failure.ts";
import type { Answer, Call, Classifier, Question } from "./classifier.ts";
import { directClassifier } from "./direct.ts";

interface Received {
  readonly path: string | undefined;
  readonly headers: IncomingHttpHeaders;
  readonly body: Record<string, unknown>;
}

interface Scripted {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
}

/** A loopback server that lasts for one test. A script that returns nothing leaves it hanging. */
export async function mockProvider(
  script: (request: Received) => Scripted | undefined,
): Promise<{ url: string; requests: Received[] }> {
  const requests: Received[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const received = { path: request.url, headers: request.headers, body } as Received;
      requests.push(received);
      const reply = script(received);
      if (reply === undefined) return;
      const headers = { "content-type": "application/json", ...reply.headers };
      response.writeHead(reply.status ?? 200, headers).end(JSON.stringify(reply.body ?? {}));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export function chatReply(content: string | null, finish = "stop", extra = {}): Scripted {
  const choice = { message: { role: "assistant", content, ...extra }, finish_reason: finish };
  return { body: { choices: [choice], usage: { prompt_tokens: 200, completion_tokens: 2 } } };
}

export function messagesReply(text: string, stop = "end_turn"): Scripted {
  const usage = { input_tokens: 300, output_tokens: 3 };
  return { body: { type: "message", content: [{ type: "text", text }], stop_reason: stop, usage } };
}

export function classifierAt(url: string, model = "lab/m", maxOutputTokens?: number): Classifier {
  const prefix = model.split("/")[0]?.toUpperCase() ?? "";
  const env = { [`${prefix}_BASE_URL`]: url, [`${prefix}_API_KEY`]: "secret-key" };
  return directClassifier({ model, maxOutputTokens, settingName: "--model" }, env);
}

export function ask(
  classifier: Classifier,
  { answers, ...call }: Partial<Call> & Pick<Question, "answers"> = {},
): Promise<Answer> {
  const question = { system: "Say RESPOND or SKIP.", input: "ha, same", criterion: "Reply?" };
  return classifier.ask(
    { ...question, answers },
    { agent: "main", signal: new AbortController().signal, ...call },
  );
}

export async function rejection(call: Promise<unknown>): Promise<GateFailure> {
  const outcome = await call.catch((error: unknown) => error);
  if (outcome instanceof GateFailure) return outcome;
  throw new Error("expected a GateFailure", { cause: outcome });
}
