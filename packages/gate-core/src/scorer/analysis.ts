import type { Guess, LineAnalysis } from "../model/history.ts";
import type { Sender } from "../model/message.ts";
import { OPTION } from "./features.ts";
import { nicksOf } from "./naming.ts";
import type { Reading } from "./reading.ts";
import type { Scene } from "./scene.ts";
import type { Utterance } from "./utterance.ts";

export function guessOf(reading: Reading, selfId: string): Guess {
  const { scene } = reading;
  if (scene.to.length > 0) {
    const agentChance = scene.to.includes(selfId) ? 99 : 0;
    return { likelyTo: scene.to[0], likelihood: 99, agentChance, openness: 0 };
  }
  const probabilities = reading.probabilities();
  const percent = (option: number): number => Math.round(99 * (probabilities[option] ?? 0));
  let likelyTo = selfId;
  const agentChance = scene.senderId === selfId ? 0 : percent(OPTION.agent);
  let likelihood = agentChance;
  for (const [index, { party }] of scene.candidates.entries()) {
    const chance = percent(OPTION.firstCandidate + index);
    if (chance <= likelihood) continue;
    likelyTo = party.id;
    likelihood = chance;
  }
  return { likelyTo, likelihood, agentChance, openness: percent(OPTION.room) };
}

/** A sender's lines share one list of nicks, to save memory. */
export function sendersNicks({ participants }: Scene, { name, handle }: Sender): readonly string[] {
  const earlier = participants.sender?.last.line;
  if (earlier?.analysis && earlier.name === name) return earlier.analysis.nicks;
  return nicksOf(handle === undefined ? [name] : [name, handle]).slice();
}

export function analysisOf(
  utterance: Utterance,
  nicks: readonly string[],
  guess: Guess,
): LineAnalysis {
  return {
    likelyTo: guess.likelyTo,
    likelihood: guess.likelihood,
    agentChance: guess.agentChance,
    openness: guess.openness,
    nicks,
    topic: utterance.topic,
    words: utterance.words.length,
    opener: utterance.numbers.find((number) => number >= 0) ?? -1,
    asks: utterance.isQuestion || utterance.isRequest,
    callsRoom: utterance.callsRoom,
  };
}
