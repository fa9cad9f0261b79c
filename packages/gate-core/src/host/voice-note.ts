import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { bulkhead } from "cockatiel";
import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import {
  sharedSpeech,
  type Speech,
  SPEECH_TIMEOUT_MS,
  type Transcribe,
} from "../conversation/speech.ts";
import { GateFailure } from "../model/failure.ts";
import type { Message } from "../model/message.ts";
import { chatKey } from "../model/place.ts";
import { SPEECH_PRICE } from "../model/prices.ts";
import { Deadline } from "../pipeline/deadline.ts";
import { sharedValue } from "../store/registry.ts";
import { type DispatchEvent, runtimeOf } from "./api.ts";
import { secondsOf } from "./audio-length.ts";
import { mainModel } from "./models/config.ts";
import type { HostParts } from "./parts.ts";

type Context = DispatchEvent["ctx"];

const MAX_MINUTES = 15;
/** The host's own limit. */
const MAX_MEGABYTES = 20;
/** A speech model on this machine takes a core for each. */
const AT_A_TIME = 3;
const MAX_QUEUED = 100;

const NO_PROVIDER = new GateFailure(
  "no_speech_provider",
  "OpenClaw has no speech provider, or may not use it in that chat",
  "Set up a speech provider under tools.media in OpenClaw's config.",
);
const TOO_LONG = new GateFailure(
  "too_long",
  `it was over ${MAX_MINUTES} minutes or ${MAX_MEGABYTES} MB`,
  "Send shorter notes, or tag the agent in a reply to a long one.",
);
const NO_WORDS = new GateFailure(
  "no_speech",
  "the speech provider gave no words for it",
  "If that happens to every note, check tools.media in OpenClaw's config.",
);
const FAILED = new GateFailure(
  "speech_failed",
  `the speech provider failed, or took over ${SPEECH_TIMEOUT_MS / 1000} seconds`,
  "Check the provider's key and credit, and tools.media in OpenClaw's config.",
);

const sharedQueue = sharedValue(
  { name: "speech-queue", version: 1, bound: `${MAX_QUEUED} notes` },
  () => bulkhead(AT_A_TIME, MAX_QUEUED),
);

interface Recording {
  readonly path: string;
  readonly mime?: string;
  readonly message: Message;
  readonly cfg: OpenClawConfig;
}

async function askHost(parts: HostParts, recording: Recording, seconds: number): Promise<Speech> {
  const { path: filePath, mime, message, cfg } = recording;
  const { agent: agentId, sessionKey, place } = message;
  const runtime = runtimeOf(parts.api);
  // With these the host picks the provider, and applies the rules, that it would in a turn.
  const main = mainModel(runtime, cfg, agentId);
  const result = await runtime.mediaUnderstanding?.runFile({
    ...{ capability: "audio", filePath, mime, cfg, agentId },
    activeModel: main && { provider: main.provider, model: main.modelId },
    scopeContext: { sessionKey, channel: place.channel, chatType: "group" },
  });
  const wasTried = result?.decision?.attachments.some(({ attempts }) => attempts.length > 0);
  if (!result?.text) throw wasTried ? NO_WORDS : NO_PROVIDER;
  const isLocal = result.provider === "cli";
  return { text: result.text, costUsd: isLocal ? undefined : (seconds / 60) * SPEECH_PRICE };
}

async function transcribeOnce(
  parts: HostParts,
  recording: Recording,
  signal: AbortSignal,
): Promise<Speech> {
  const { path, message } = recording;
  if ((await stat(path)).size > MAX_MEGABYTES * 2 ** 20) throw TOO_LONG;
  const audio = await readFile(path);
  const seconds = secondsOf(audio);
  if (seconds > MAX_MINUTES * 60) throw TOO_LONG;
  const known = sharedSpeech(parts.registry);
  const key = `${chatKey(message.place)} ${createHash("sha256").update(audio).digest("hex")}`;
  const earlier = known.get(key);
  if (earlier) return { text: (await earlier).text };
  const work = sharedQueue(parts.registry).execute(
    () => askHost(parts, recording, seconds),
    signal,
  );
  known.set(key, work);
  work.catch(() => known.delete(key));
  return work;
}

/** A voice note that the host has yet to transcribe. */
export interface VoiceNote {
  readonly transcribe: Transcribe;
  /** The host's context, with the transcript once there is one, so that the turn needs no other. */
  context(): Context;
}

export function voiceNoteIn(
  parts: HostParts,
  ctx: Context,
  message: Message,
  cfg: OpenClawConfig,
): VoiceNote | undefined {
  if (message.media !== "audio" || message.text !== "") return undefined;
  const [file, another] = ctx.media ?? [];
  if (!file?.path || file.transcribed || another) return undefined;
  const recording = { path: file.path, mime: file.contentType, message, cfg };
  let heard = ctx;

  async function transcribe(signal: AbortSignal): Promise<Speech> {
    const speech = await transcribeOnce(parts, recording, signal);
    const sdk = await import("openclaw/plugin-sdk/media-understanding-runtime");
    const before = ctx.agentText ?? ctx.BodyForAgent ?? "";
    const text = `${before}\n${sdk.formatAudioTranscriptForAgent(speech.text)}`.trim();
    const media = [{ ...file, transcribed: true }];
    heard = { ...ctx, Transcript: speech.text, BodyForAgent: text, agentText: text, media };
    return speech;
  }

  return {
    context: () => heard,
    transcribe() {
      const deadline = new Deadline(SPEECH_TIMEOUT_MS);
      return deadline.race(transcribe(deadline.signal)).catch((error: unknown) => {
        // The provider's own message may hold a key or an address.
        throw error instanceof GateFailure && error.code !== "timeout" ? error : FAILED;
      });
    },
  };
}
