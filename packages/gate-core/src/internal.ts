// What this repository's own packages need beyond the public entry point. It is not published.
export { fold, splitWords, withoutNames } from "@openclaw-gates/reader";
export { profileOf } from "./channels/profiles.ts";
export { roomEntryKey } from "./channels/room-id.ts";
export { type MessageEvent, type Outcome, type Resumed } from "./conversation/events.ts";
export { exchangeAt, noteAsked } from "./conversation/exchanges.ts";
export { type Passing, sharedPeers } from "./conversation/peers.ts";
export { RecentLines } from "./conversation/recent-lines.ts";
export { type Pending, type Waiting } from "./conversation/waiting.ts";
export { type CommandCopy, notUnderstood, readScope } from "./gate/command.ts";
export { type TypedKey } from "./gate/gate.ts";
export { type PastDecision, type Setting } from "./gate/past-decision.ts";
export { howItIs, problemLines } from "./gate/problems.ts";
export { earlierValues, roomSettings, storeKey, undoChange } from "./gate/room-settings.ts";
export { type GateRuntime, parseConfig } from "./gate/runtime.ts";
export { type GateSetup, type Proposal, type SetupAids } from "./gate/setup.ts";
export { terminalPrefix } from "./gate/way-back.ts";
export { describedKeys } from "./host/manifest.ts";
export { type GatePlugin } from "./host/plugin.ts";
export { valueAt } from "./model/config-change.ts";
export {
  type Attachment,
  type Conversation,
  type Post,
  type ReplyAddress,
} from "./model/conversation.ts";
export { addUsage, type Details, type Mode, type Usage } from "./model/decision.ts";
export { covers, type Erasure } from "./model/erasure.ts";
export { asFailure, type FailureCode, inPlainWords, messageOf } from "./model/failure.ts";
export { type History, type Situation } from "./model/history.ts";
export { addingNames } from "./model/identity.ts";
export { type Log, silentLog } from "./model/log.ts";
export { clip, groupMessage, MAX_TEXT_LENGTH, type Sender } from "./model/message.ts";
export { agentRoomKey, placeOfAgentRoom, placeOfRoom } from "./model/place.ts";
export { MAIN_PRICE } from "./model/prices.ts";
export { type Reasons, reasonsWith } from "./model/reasons.ts";
export { isTimeZone, wallClock } from "./model/time-zone.ts";
export { ago, capitalised, count, dollars, duration, scaled } from "./operator/wording.ts";
export { Deadline } from "./pipeline/deadline.ts";
export { type Outage } from "./pipeline/health.ts";
export { DEFAULT_TIMEOUT_MS } from "./pipeline/open-turn.ts";
export { failOpenReason } from "./pipeline/runner.ts";
export { type Conclusion, type FailedStep, type Heard } from "./pipeline/step.ts";
export { type Classifier, type Flaw, type ModelChoice } from "./providers/classifier.ts";
export { withoutThoughts } from "./providers/read-verdict.ts";
export { callOf, isSureCall, tagsSomebodyElse } from "./reading/calls.ts";
export { followsUp, isAsked, isInExchange, mayAnswer, openQuestion } from "./reading/exchange.ts";
export { lineOf, membersIn, ownLineOf, passageOf, withLine } from "./reading/lines.ts";
export { sharedReader } from "./reading/shared-reader.ts";
export { THRESHOLDS } from "./reading/thresholds.ts";
export { passCall } from "./steps/addressed.ts";
export { type Ledger } from "./store/ledger/ledger.ts";
export { optional, total } from "./store/ledger/reader.ts";
export { ledgerPath } from "./store/ledger/schema.ts";
export { openLedger } from "./store/ledger/writer.ts";
export { readRecords, recordPath, removeRecord, removeRecords } from "./store/record-folder.ts";
export { createRegistry, type Registry, sharedCache, sharedValue } from "./store/registry.ts";
export { openScopedState, type Scope, type ScopedState } from "./store/scoped-state.ts";
export { readVersionedFile, writeVersionedFile } from "./store/versioned-file.ts";
export { addressOf, mayName } from "./text/address.ts";
export { isCommandText, isOnlyCommand, readCommandText } from "./text/command-text.ts";
export { parseJson } from "./text/json.ts";
export { labelOf } from "./text/labels.ts";
export { durationIn, type Language, LANGUAGES } from "./text/language.ts";
export { ALIKE, areAlike, distanceBetween, fingerprintOf, VERY_ALIKE } from "./text/likeness.ts";
export { phraseFinder } from "./text/phrase-finder.ts";
export { COMMON_PHRASES } from "./text/phrase-lists.ts";
export {
  closingOf,
  hasQuestionMark,
  isCourtesy,
  SAYS_MORE,
  shortText,
  without,
} from "./text/phrases.ts";
export { inertInChat, printable, shortened } from "./text/showing.ts";
export { tagsEveryone } from "./text/tags.ts";
export { quoteLine, quoteName, wordsOf } from "./text/transcript.ts";
export { hasWords, isDistressSign, isYesOrNo } from "./text/wordless.ts";
