// The public API. docs/writing-a-gate.md describes each export, and a test holds it to that.

// The gate and its plugin
export { defineGate } from "./gate/gate.ts";
export type { Check, Gate, GateConfig, GateLogic } from "./gate/gate.ts";
export type { Conversation, Host, ReplyAddress, Services } from "./gate/services.ts";
export { gatePlugin } from "./host/plugin.ts";
export type { GatePlugin } from "./host/plugin.ts";
export type { Log } from "./decision/log.ts";
export { ledgerConfig } from "./state/ledger-config.ts";

// Steps and decisions
export { Deadline } from "./decision/deadline.ts";
export { modeSetting } from "./decision/decision.ts";
export type { Decision, Finding, Mode, Usage, Verdict } from "./decision/decision.ts";
export { asFailure, GateFailure } from "./decision/failure.ts";
export type { FailureCode } from "./decision/failure.ts";
export type { Conclusion, FailedStep, Review, Situation, Step, Turn } from "./decision/step.ts";
export { addressedStep, answerStep, mentionRequiredStep } from "./room/steps/addressed.ts";
export { floodReview } from "./room/steps/flood.ts";
export { roomSteps } from "./room/steps/room-steps.ts";
export { roomGateSettings, roomOverrideSettings } from "./room/steps/settings.ts";

// Messages and rooms
export { addressOf } from "./room/addressing/address.ts";
export type { History, Line } from "./room/history.ts";
export { addingNames } from "./room/identity.ts";
export { MAX_TEXT_LENGTH } from "./room/message.ts";
export type { Identity, Message } from "./room/message.ts";
export { chatKey, roomKey } from "./room/place.ts";
export type { Place } from "./room/place.ts";
export { matchRoom, roomOverrides } from "./room/room-id.ts";

// Models
export { classifierStep } from "./decision/classifier-step.ts";
export type { Ask } from "./decision/classifier-step.ts";
export type { Answer, Classifier, ModelChoice, Question } from "./providers/classifier.ts";
export { quote } from "./providers/quote.ts";
export { readRating, readScore, readWord } from "./providers/read-verdict.ts";
export { transcript } from "./room/transcript.ts";

// Commands and state
export { CommandError, readScope, requireOwner } from "./gate/command.ts";
export type { ChatCommand, CommandRequest } from "./gate/command.ts";
export type { Registry } from "./state/registry.ts";
export type { Scope, ScopedState } from "./state/scoped-state.ts";
export { readVersionedFile, writeVersionedFile } from "./state/versioned-file.ts";
