import type { Party } from "./parties.ts";
import type { Scene } from "./scene.ts";

// Changing anything here changes what the weights mean: train again.

/** How a message fits what one person has lately said. None of it depends on the language. */
export function partnerFeatures(party: Party): number[] {
  const { sharing, toSender } = party;
  return [
    party.said / 3,
    party.longest,
    party.questions,
    3 * party.nearest,
    Math.log1p(party.overlap),
    sharing ? 1 / Math.sqrt(sharing.ago) : 0,
    toSender?.certainty === 100 ? 1 / Math.sqrt(toSender.ago) : 0,
  ];
}

/**
 * The log-odds that a message for one person is for the agent. The network rests on habits of the
 * rooms that it learnt in, and these few weights carry further. Nothing unless there is a choice.
 */
export function partnerOdds(
  weights: readonly number[],
  { participants, agent }: Scene,
): number | undefined {
  if (!agent.party || participants.others.length < 2) return undefined;
  const fit = (party: Party): number =>
    partnerFeatures(party).reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0);
  const rivals = participants.others.filter((party) => party !== agent.party);
  return fit(agent.party) - Math.log(rivals.reduce((sum, party) => sum + Math.exp(fit(party)), 0));
}
