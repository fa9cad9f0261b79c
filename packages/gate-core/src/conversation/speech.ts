import { sharedCache } from "../store/registry.ts";

/** For one voice note, its wait behind others included. The host allows itself as long. */
export const SPEECH_TIMEOUT_MS = 60_000;

/** What a voice note says. */
export interface Speech {
  readonly text: string;
  /** Nothing where another agent has already paid for it. */
  readonly costUsd?: number;
}

/** Has the host transcribe a voice note. Rejects with a `GateFailure`. */
export type Transcribe = () => Promise<Speech>;

/** By chat and content, since each agent's account downloads a copy of its own. */
export const sharedSpeech = sharedCache<Promise<Speech>>({
  name: "speech",
  version: 1,
  bound: { max: 200, ttl: 30 * 60_000 },
});
