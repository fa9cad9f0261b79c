import { partnerFeatures, readMessage, type RoomModel } from "@openclaw-gates/gate-core/tools";
import { fitLogistic, type Sample } from "../logistic.ts";
import type { Random } from "../random.ts";
import { smaller } from "./augment.ts";
import { play } from "./play.ts";
import type { Row, Transcript } from "./transcript.ts";

const SCHEDULE = { epochs: 8, rate: 0.01, decayPerEpoch: 0, dropout: 0.4 };
/** The share of lines whose addressee stays known. In a small room few say whom they are for. */
const KNOWN_ADDRESSEES = 0.3;

function* samplesOf(rows: readonly Row[], agent: string, model: RoomModel): Generator<Sample> {
  for (const { situation, row } of play(rows, agent, model)) {
    const { participants, to } = readMessage(situation, model).scene;
    const meant = participants.others.find(({ id }) => row.audience?.includes(id));
    if (!meant || to.length > 0) continue;
    const own = partnerFeatures(meant);
    for (const rival of participants.others.filter(({ id }) => !row.audience?.includes(id))) {
      const values = Float32Array.from(
        partnerFeatures(rival),
        (value, at) => (own[at] ?? 0) - value,
      );
      const features = Int32Array.from(own.keys());
      yield { features, values, isPositive: true };
      yield { features, values: values.map((value) => -value), isPositive: false };
    }
  }
}

/** Trains `partnerOdds` on small rooms cut from written chat, where people answer older lines too. */
export function fitPartners(
  crowds: readonly Transcript[],
  model: RoomModel,
  random: Random,
): number[] {
  const samples = crowds.flatMap(({ rows, agents }) =>
    agents.flatMap((agent) => {
      const small = smaller(rows, agent, random).map((row) =>
        row.sender === agent && random() > KNOWN_ADDRESSEES ? { ...row, audience: [] } : row,
      );
      return [...samplesOf(small, agent, model)];
    }),
  );
  const { weights } = fitLogistic(samples, samples[0]?.features.length ?? 0, SCHEDULE, random);
  return Array.from(weights, (weight) => Number(weight.toFixed(3)));
}
