// Exported chats in, plain transcripts out. Start with `readTranscripts`.
export { ExportError } from "./error.ts";
export { readTranscripts } from "./read-transcript.ts";
export {
  type BadLine,
  DATE_ORDERS,
  type Media,
  type ReadOptions,
  type Transcript,
  type TranscriptLine,
} from "./transcript.ts";
