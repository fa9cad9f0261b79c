// For this repository's replay, benchmarks, training and release scripts. It is not published.
export { type GateRuntime, parseConfig } from "./gate/runtime.ts";
export { describedKeys } from "./host/manifest.ts";
export { silentLog } from "./model/log.ts";
export { createPanel } from "./operator/dashboard/panel.ts";
export { serve as serveDashboard } from "./operator/dashboard/serve.ts";
export { createPlayer } from "./operator/replay/player.ts";
export { readTranscripts } from "./operator/replay/read-transcript.ts";
export { runReplay } from "./operator/replay/run.ts";
export { type TranscriptLine } from "./operator/replay/transcript.ts";
export { runInTerminal } from "./operator/terminal.ts";
export { TOOLS, type Tool } from "./operator/tools.ts";
export { directClassifier, lookUpProvider } from "./providers/direct.ts";
export {
  FEATURE_COUNT,
  MEANING_START,
  OPTION,
  VOCABULARY_SIZE,
  WORD_START,
} from "./scorer/features.ts";
export { withMessage, withOwnReply } from "./scorer/history.ts";
export { decodeModel, type RoomModel, type StoredModel, type Vocabulary } from "./scorer/model.ts";
export { forward, type Choice, type Network } from "./scorer/network.ts";
export { readMessage } from "./scorer/reading.ts";
export { REQUEST_FEATURE_COUNT, visitRequestFeatures } from "./scorer/request.ts";
export { type Scene } from "./scorer/scene.ts";
export { scoreRoom } from "./scorer/score.ts";
export { readUtterance } from "./scorer/utterance.ts";
export { type Ledger } from "./store/ledger/ledger.ts";
export { ledgerPath } from "./store/ledger/schema.ts";
export { openLedger } from "./store/ledger/writer.ts";
export { isCommandText } from "./text/command-text.ts";
export { fold, splitWords } from "./text/words.ts";
export { partnerFeatures } from "./scorer/partner.ts";
