// The front door: all that most gates need. docs/writing-a-gate.md describes these.
export { defineGate, gateConfig } from "./gate/gate.ts";
export { gatePlugin } from "./host/plugin.ts";
export { rule } from "./pipeline/step.ts";
export { addressedStep, answerStep } from "./steps/addressed.ts";
export { classifierStep } from "./steps/classifier.ts";
export { transcript } from "./text/transcript.ts";
export { readWord } from "./providers/read-verdict.ts";
export { GateFailure } from "./model/failure.ts";

// Further parts, each described where it is declared.
export { matchRoom, roomOverrides } from "./channels/room-id.ts";
export { CommandError, readScope, requireOwner } from "./gate/command.ts";
export { modeSetting } from "./model/decision.ts";
export { asFailure, messageOf } from "./model/failure.ts";
export { addingNames } from "./model/identity.ts";
export { MAX_TEXT_LENGTH } from "./model/message.ts";
export { chatKey, roomKey } from "./model/place.ts";
export { Deadline } from "./pipeline/deadline.ts";
export { readRating, readScore } from "./providers/read-verdict.ts";
export { mentionRequiredStep } from "./steps/addressed.ts";
export { mayBeCalled, otherBotsCommandStep } from "./steps/for-others.ts";
export { floodReview } from "./steps/flood.ts";
export { roomSteps } from "./steps/room-steps.ts";
export { roomGateSettings, roomOverrideSettings } from "./steps/settings.ts";
export { ledgerConfig } from "./store/ledger/config.ts";
export { sharedCache, sharedValue } from "./store/registry.ts";
export { readVersionedFile, writeVersionedFile } from "./store/versioned-file.ts";
export { addressOf } from "./text/address.ts";
export { isCommandText } from "./text/command-text.ts";
export { quote } from "./text/quote.ts";

export type { ChatCommand, CommandRequest } from "./gate/command.ts";
export type { Check, Gate, GateConfig, GateLogic } from "./gate/gate.ts";
export type { Host, Services } from "./gate/services.ts";
export type { GatePlugin } from "./host/plugin.ts";
export type { Conversation, ReplyAddress } from "./model/conversation.ts";
export type { Decision, Finding, Mode, Usage, Verdict } from "./model/decision.ts";
export type { FailureCode } from "./model/failure.ts";
export type { History, Line, Situation } from "./model/history.ts";
export type { Log } from "./model/log.ts";
export type { Identity, Message } from "./model/message.ts";
export type { Place } from "./model/place.ts";
export type { Conclusion, FailedStep, Review, Step, Turn } from "./pipeline/step.ts";
export type { Answer, Classifier, ModelChoice, Question } from "./providers/classifier.ts";
export type { Ask } from "./steps/classifier.ts";
export type { Registry } from "./store/registry.ts";
export type { Scope, ScopedState } from "./store/scoped-state.ts";
