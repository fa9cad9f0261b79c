import { buffer } from "node:stream/consumers";
import type { PluginOptions } from "../gateway/options.ts";
import { sendJson, serve } from "../support/loopback.ts";
import type { Config } from "../support/merge.ts";

/** The lightest of the host's own providers that speak OpenAI's transcription API. */
const PROVIDER = "senseaudio";

/** A transcription API on loopback. */
export interface SpeechProvider {
  /** With these two, a gateway uses it. */
  readonly plugin: PluginOptions;
  readonly config: Config;
  /** Each recording that it has been sent. */
  readonly recordings: Buffer[];
  stop(): Promise<void>;
}

/** A `transcribe` that throws makes it answer 500. */
export async function startSpeechProvider(
  transcribe: (recording: Buffer) => string | Promise<string>,
): Promise<SpeechProvider> {
  const recordings: Buffer[] = [];
  const server = await serve(async (request, response) => {
    const headers = { "content-type": request.headers["content-type"] ?? "" };
    const file = (await new Response(await buffer(request), { headers }).formData()).get("file");
    if (!(file instanceof Blob)) return sendJson(response, 400, { error: "No file was sent." });
    const recording = Buffer.from(await file.arrayBuffer());
    recordings.push(recording);
    sendJson(response, 200, { text: await transcribe(recording) });
  });
  const baseUrl = `${server.url}/v1`;
  const access = { baseUrl, apiKey: "stand-in-speech-key", request: { allowPrivateNetwork: true } };
  const model = { provider: PROVIDER, model: "speech", baseUrl, capabilities: ["audio"] };
  return {
    plugin: { id: PROVIDER },
    config: {
      models: { providers: { [PROVIDER]: { ...access, models: [] } } },
      tools: { media: { models: [model] } },
    },
    recordings,
    stop: () => server.stop(),
  };
}
