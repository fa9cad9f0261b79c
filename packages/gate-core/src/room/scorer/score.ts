import type { Situation } from "../../decision/step.ts";
import { choiceOf, OPTION } from "./features.ts";
import { shippedModel, type RoomModel } from "./model.ts";
import { NAMING } from "./naming.ts";
import { forward } from "./network.ts";
import { sceneOf, type Scene } from "./scene.ts";

export const ROOM_THRESHOLDS = {
  /** From here up, a message is confidently a follow-up to the agent. */
  agent: 0.9,
  /** From here up it is confidently for somebody else, by how plainly it shows that. */
  other: { called: 0.5, implied: 0.88, doubtful: 0.97 },
  /** No message is confidently for somebody else with more of a chance of being for the agent. */
  agentVeto: 0.04,
  /** From here up, the best guess is the agent. It is low because false silence is the worse fault. */
  guess: 0.12,
} as const;

/** With no more people than this beside the sender and the agent, a room is a family or a team. */
const SMALL_ROOM = 5;
const EXCHANGE_MS = 5 * 60_000;

/** How plainly a message shows that it is for somebody else. With `none` it is never skipped. */
type Evidence = keyof typeof ROOM_THRESHOLDS.other | "none";

/** Whom a message is meant for. The three probabilities add up to 1. */
export interface RoomScores {
  readonly agent: number;
  readonly other: number;
  readonly open: number;
  readonly evidence: Evidence;
  /** It turns to whoever is there, so it is not one agent's follow-up. */
  readonly callsRoom: boolean;
}

/** The line before it was a person's, and plainly for the sender. */
function answersPerson({ at, company: { toSender } }: Scene): boolean {
  if (toSender?.ago !== 1 || toSender.line.isBot) return false;
  return toSender.certainty === 100 && at - toSender.line.at <= EXCHANGE_MS;
}

/** The training logs are busy help channels, so elsewhere the network's word alone is not enough. */
function evidenceOf(scene: Scene): Evidence {
  const { utterance, otherNaming, company, agent } = scene;
  if (agent.naming > NAMING.nearElsewhere) return "none";
  const opensWithName = otherNaming === NAMING.called && scene.stranger === NAMING.none;
  if (utterance.callsRoom && !opensWithName) return "none";
  if (otherNaming >= NAMING.calledLater) return "called";

  const asks = utterance.isQuestion || utterance.isRequest;
  const people = company.others.filter(({ last }) => !last.line.isBot).length;
  if (people > SMALL_ROOM) return asks ? "doubtful" : "implied";
  if (asks) return "none";
  const opensWithKnownName = otherNaming >= NAMING.nearCalled && scene.stranger === NAMING.none;
  return opensWithKnownName || answersPerson(scene) ? "implied" : "none";
}

/** `model` is for training, which scores with weights that are not shipped yet. */
export function scoreRoom(
  { message, history, self }: Situation,
  model: RoomModel = shippedModel(),
): RoomScores {
  const scene = sceneOf(message, history, self, model.vocabulary);
  const { probabilities } = forward(model, choiceOf(scene));
  const agent = probabilities[OPTION.agent] ?? 0;
  const open = probabilities[OPTION.room] ?? 0;
  const other = Math.max(0, 1 - agent - open);
  return { agent, other, open, evidence: evidenceOf(scene), callsRoom: scene.utterance.callsRoom };
}

/** What the gates may settle with no model call. */
export function confidentAudience(
  { message }: Situation,
  { agent, other, evidence, callsRoom }: RoomScores,
): "agent" | "other" | undefined {
  if (agent >= ROOM_THRESHOLDS.agent) return callsRoom ? undefined : "agent";
  // The host knows name patterns that the scorer does not.
  const mayNameAgent = message.mention === "name" && evidence !== "called";
  if (evidence === "none" || mayNameAgent || other < ROOM_THRESHOLDS.other[evidence])
    return undefined;
  return evidence === "called" || agent <= ROOM_THRESHOLDS.agentVeto ? "other" : undefined;
}

/** The best guess, for when no classifier answers. */
export function guessAudience(
  situation: Situation,
  scores: RoomScores,
): "agent" | "other" | "open" {
  const confident = confidentAudience(situation, scores);
  if (confident) return confident;
  if (scores.agent >= ROOM_THRESHOLDS.guess) return "agent";
  return scores.other > scores.open && !scores.callsRoom ? "other" : "open";
}
