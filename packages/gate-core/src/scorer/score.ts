import type { Situation } from "../model/history.ts";
import { OPTION } from "./features.ts";
import { type Guess, guessOf } from "./guess.ts";
import { shippedModel, type RoomModel } from "./model.ts";
import { NAMING } from "./naming.ts";
import { readMessage } from "./reading.ts";
import { isCrowded, type Scene } from "./scene.ts";

export const ROOM_THRESHOLDS = {
  /** From here up, a message is confidently a follow-up to the agent. */
  agent: 0.9,
  /** From here up it is confidently for somebody else, if it may be skipped at all. */
  other: 0.92,
  /** The same in a small room, where it keeps the lines lost well under 2%. */
  otherInSmallRoom: 0.95,
} as const;

const LAPSED_MS = 30 * 60_000;
const MAX_ASIDE_WORDS = 2;
/** From this chance that it asks something of an assistant, a line without a name is never skipped. */
const MAY_BE_REQUEST = 0.1;
/** A room is in a known language if this share of its last lines plainly is. */
const KNOWN_SHARE = 0.5;
const LANGUAGE_LINES = 12;
/**
 * The chance that a plain call to somebody else is for the agent, and that it is for the room. The
 * network is not asked, since its training logs have no tags or replies.
 */
const DESPITE_A_CALL = 0.01;

/** Whom a message is meant for. The three probabilities add up to 1. */
export interface RoomScores {
  readonly agent: number;
  readonly other: number;
  readonly open: number;
  /** Its form allows it to be skipped on the scorer's word alone. */
  readonly isSkippable: boolean;
  /** Talk about the agent, or a word or two from a bystander ("lol") or long after it spoke ("ok"). */
  readonly isAside: boolean;
  /** The agent has not spoken here and is not named, so there is nothing to follow up. */
  readonly isAgentAbsent: boolean;
  /** It turns to whoever is there, so it is nobody's follow-up. */
  readonly callsRoom: boolean;
  /** Only in a crowd is it measured to be right. */
  readonly isCrowded: boolean;
  /** The chance of `other` from which it may be skipped, in this room. */
  readonly skipFrom: number;
  readonly guess: Guess;
}

/** A line with a name and little else tells no language, and is taken to be in its room's. */
function isUnderstood({ utterance, history, otherNaming }: Scene): boolean {
  if (utterance.language !== "unsure") return utterance.language === "known";
  if (otherNaming < NAMING.nearCalled) return false;
  const recent = history.slice(-LANGUAGE_LINES);
  const known = recent.filter(({ analysis }) => analysis?.isKnownLanguage);
  return known.length > 0 && known.length >= KNOWN_SHARE * recent.length;
}

/**
 * The network goes much by who was talking with whom. These limits keep it from swallowing what a
 * sender who was just chatting with somebody then puts to the agent or the room.
 */
function isSkippable(scene: Scene): boolean {
  const { utterance, otherNaming, agent, stranger, request } = scene;
  if (agent.naming > NAMING.nearElsewhere || utterance.callsRoom) return false;
  if (!isUnderstood(scene)) return false;
  if (otherNaming >= NAMING.calledLater) return true;

  const asks = utterance.isQuestion || utterance.isRequest || request >= MAY_BE_REQUEST;
  const known = stranger === NAMING.none ? otherNaming : NAMING.none;
  return !asks || (isCrowded(scene) && known >= NAMING.nearCalled);
}

/** "Juno booked it already". Mid-sentence, the name may still be a call from the agent's partner. */
function speaksOfAgent({ at, utterance, agent: { party, naming } }: Scene): boolean {
  if (naming !== NAMING.subject && naming !== NAMING.mentioned) return false;
  const asks = utterance.isQuestion || utterance.isRequest;
  const isPresent = party !== undefined && at - party.last.line.at <= LAPSED_MS;
  if (!isPresent) return true;
  return !asks && (naming === NAMING.subject || (!party.toSender && !party.fromSender));
}

function isAside({ at, utterance, agent: { party, naming } }: Scene): boolean {
  const isBrief = utterance.words.length <= MAX_ASIDE_WORDS && !utterance.isQuestion;
  if (!party || !isBrief || naming !== NAMING.none) return false;
  const isBystander = !party.toSender && !party.fromSender && party.last.line.to.length > 0;
  return isBystander || at - party.last.line.at > LAPSED_MS;
}

/** `model` is for training, which scores with weights that are not shipped yet. */
export function scoreRoom(situation: Situation, model: RoomModel = shippedModel()): RoomScores {
  const { message } = situation;
  const reading = readMessage(situation, model);
  const { scene } = reading;
  const callsOther = scene.otherNaming === NAMING.called && scene.agent.naming === NAMING.none;
  const chanceOf = (option: number): number =>
    callsOther ? DESPITE_A_CALL : (reading.probabilities()[option] ?? 0);
  const agent = chanceOf(OPTION.agent);
  const open = chanceOf(OPTION.room);
  const other = Math.max(0, 1 - agent - open);
  // The host knows name patterns that the scorer does not, though it also finds them in quotations.
  const mayNameAgent = message.mention === "name" && scene.otherNaming !== NAMING.called;
  const { callsRoom } = scene.utterance;
  return {
    agent,
    other,
    open,
    isSkippable: !mayNameAgent && isSkippable(scene),
    isAside: isAside(scene) || speaksOfAgent(scene),
    isAgentAbsent: !scene.agent.party && scene.agent.naming === NAMING.none,
    callsRoom,
    isCrowded: isCrowded(scene),
    skipFrom:
      isCrowded(scene) || scene.to.length > 0
        ? ROOM_THRESHOLDS.other
        : ROOM_THRESHOLDS.otherInSmallRoom,
    guess: guessOf(scene, { agent, other }, model),
  };
}

/** What the gates may settle with no model call. */
export function confidentAudience(
  { message }: Situation,
  scores: RoomScores,
): "agent" | "other" | undefined {
  if (scores.callsRoom) return undefined;
  // Another bot's remark is worth a second opinion: answering each one is how loops begin.
  const mayFollowUp =
    !scores.isAside &&
    !scores.isAgentAbsent &&
    scores.guess.score >= scores.guess.threshold &&
    !message.sender.isBot;
  if (mayFollowUp && scores.agent >= ROOM_THRESHOLDS.agent) return "agent";
  return scores.isSkippable && scores.other >= scores.skipFrom ? "other" : undefined;
}

/** The best guess, for when no classifier answers. */
export function guessAudience(
  { message, history }: Situation,
  scores: RoomScores,
): "agent" | "other" | "open" {
  if (scores.guess.score >= scores.guess.threshold && !scores.isAside) return "agent";
  if (scores.callsRoom || scores.open >= scores.other) return "open";
  const hasCompany = history.some((line) => !line.isBot && line.senderId !== message.sender.id);
  return hasCompany || scores.isSkippable ? "other" : "open";
}
