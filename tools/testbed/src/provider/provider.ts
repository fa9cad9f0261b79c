import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { sendJson, serve } from "../support/loopback.ts";
import { matches, waitUntil, type TextMatch, type WaitOptions } from "../support/wait.ts";
import { anthropic } from "./anthropic.ts";
import { chatgpt } from "./chatgpt.ts";
import { estimateTokens, finishOf, type Content } from "./completion.ts";
import { openai } from "./openai.ts";
import { isProbe, soundAnswer } from "./probes.ts";
import { readRequest, type Api, type ModelRequest } from "./request.ts";

export interface Answer extends Content {
  /** Fails with this HTTP status; `text` is then the error's message. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly delayMs?: number;
  /** Never answers. */
  readonly hang?: boolean;
}

/** A fixed answer, or a function that gives one. A string is the answer's text. */
export type Script =
  string | Answer | ((request: ModelRequest) => string | Answer | Promise<string | Answer>);

export interface Model {
  /** As the host's config names it, such as `standin/main`. */
  readonly ref: string;
  /** Every request since the last `reset` but the probes, oldest first. */
  readonly requests: readonly ModelRequest[];
  /** The made-up lines with which a room gate has tested the model. */
  readonly probes: readonly ModelRequest[];
  /** Sets how the model answers from now on. */
  answer(script: Script): void;
  /** Sets how it answers probes. By default it judges them well, whatever `answer` was given. */
  answerProbes(script: Script): void;
  /** The first request whose prompt matches, past or future. */
  waitForRequest(match?: TextMatch, options?: WaitOptions): Promise<ModelRequest>;
  /** Forgets the requests and restores the default answer. */
  reset(): void;
}

/** A scripted stand-in for a hosted model provider. */
export interface Provider {
  /** Anthropic's base URL. OpenAI's is this with `/v1`. */
  readonly url: string;
  readonly apiKey: string;
  /** Answers "Noted." by default. */
  readonly main: Model;
  /** Answers "SKIP" by default. */
  readonly classifier: Model;
  reset(): void;
  stop(): Promise<void>;
}

export const PROVIDER_ID = "standin";

interface ScriptedModel extends Model {
  respond(request: ModelRequest): Promise<Answer>;
}

function createModel(id: string, defaultScript: Script): ScriptedModel {
  const requests: ModelRequest[] = [];
  const probes: ModelRequest[] = [];
  let script = defaultScript;
  let probeScript: Script = soundAnswer;
  return {
    ref: `${PROVIDER_ID}/${id}`,
    requests,
    probes,
    answerProbes(next) {
      probeScript = next;
    },
    answer(next) {
      script = next;
    },
    waitForRequest: (match = "", options) =>
      waitUntil(
        `a request to the ${id} model matching "${String(match)}"`,
        () => requests.find((request) => matches(request.prompt, match)),
        options,
      ),
    reset() {
      requests.length = probes.length = 0;
      probeScript = soundAnswer;
      script = defaultScript;
    },
    async respond(request) {
      const [asked, own] = isProbe(request) ? [probes, probeScript] : [requests, script];
      asked.push(request);
      const answer = typeof own === "function" ? await own(request) : own;
      return typeof answer === "string" ? { text: answer } : answer;
    },
  };
}

const DIALECTS = {
  "openai-completions": openai,
  "anthropic-messages": anthropic,
  "openai-chatgpt-responses": chatgpt,
} satisfies Record<Api, unknown>;

function send(response: ServerResponse, request: ModelRequest, answer: Answer): void {
  const dialect = DIALECTS[request.api];
  response.setHeaders(new Map(Object.entries(answer.headers ?? {})));
  if (answer.status !== undefined) {
    const message = answer.text ?? `Scripted failure ${answer.status}`;
    return sendJson(response, answer.status, dialect.error(answer.status, message));
  }
  const said = [answer.reasoning, answer.text, answer.toolCall && JSON.stringify(answer.toolCall)];
  const completion = {
    ...answer,
    id: randomUUID().replaceAll("-", ""),
    model: request.model,
    finish: finishOf(answer),
    inputTokens: request.tokens,
    outputTokens: estimateTokens(said.join("")),
  };
  if (!request.body.stream) return sendJson(response, 200, dialect.whole(completion));
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(`${dialect.stream(completion).join("\n\n")}\n\n`);
}

const APIS: Readonly<Record<string, Api>> = {
  "/v1/chat/completions": "openai-completions",
  "/v1/messages": "anthropic-messages",
  "/v1/responses": "openai-chatgpt-responses",
  "/codex/responses": "openai-chatgpt-responses",
};

export async function startProvider(): Promise<Provider> {
  const main = createModel("main", "Noted.");
  const classifier = createModel("classifier", "SKIP");

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const api = APIS[incoming.url?.split("?")[0] ?? ""];
    if (!api || incoming.method !== "POST")
      return sendJson(response, 404, openai.error(404, `No route ${incoming.url}`));
    const request = await readRequest(api, incoming);
    const model = [main, classifier].find(({ ref }) => ref === `${PROVIDER_ID}/${request.model}`);
    const answer = (await model?.respond(request)) ?? {
      status: 404,
      text: `No model ${request.model}`,
    };
    if (answer.hang) return;
    if (answer.delayMs) await sleep(answer.delayMs, undefined, { ref: false });
    send(response, request, answer);
  }

  const server = await serve(handle);
  return {
    url: server.url,
    apiKey: "stand-in-provider-key",
    main,
    classifier,
    reset() {
      main.reset();
      classifier.reset();
    },
    stop: () => server.stop(),
  };
}
