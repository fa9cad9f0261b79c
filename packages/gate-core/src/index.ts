// All that is public. docs/writing-a-gate.md describes each of these.

// A gate and its steps
export { defineGate, gateConfig } from "./gate/gate.ts";
export { gatePlugin } from "./host/plugin.ts";
export { modeSetting } from "./model/decision.ts";
export { GateFailure } from "./model/failure.ts";
export { rule } from "./pipeline/step.ts";
export { addressedStep, answerStep } from "./steps/addressed.ts";
export { ledgerConfig } from "./store/ledger/config.ts";
export type { Reading } from "@openclaw-gates/reader";
export type { Check, Gate, GateLogic } from "./gate/gate.ts";
export type { Host, Services } from "./gate/services.ts";
export type { Decision, Finding } from "./model/decision.ts";
export type { Line } from "./model/history.ts";
export type { Identity, Message } from "./model/message.ts";
export type { Place } from "./model/place.ts";
export type { Review, Step, Turn } from "./pipeline/step.ts";

// Asking a model
export { readRating, readWord } from "./providers/read-verdict.ts";
export { classifierStep } from "./steps/classifier.ts";
export { quote } from "./text/quote.ts";
export { transcript } from "./text/transcript.ts";
export type { Answer, Question } from "./providers/classifier.ts";
export type { Ask } from "./steps/classifier.ts";

// Rooms and commands
export { matchRoom, roomOverrides } from "./channels/room-id.ts";
export { CommandError, requireOwner } from "./gate/command.ts";
export { chatKey, roomKey } from "./model/place.ts";
export type { ChatCommand, CommandRequest } from "./gate/command.ts";
