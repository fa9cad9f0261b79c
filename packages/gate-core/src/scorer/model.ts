import * as z from "zod";
import type { Network } from "./network.ts";
import weights from "./weights.json" with { type: "json" };

/** Common words, numbered from the commonest. */
export type Vocabulary = ReadonlyMap<string, number>;

export interface RoomModel extends Network {
  readonly vocabulary: Vocabulary;
  /** The weights of `requestChance`. */
  readonly request: Float32Array;
  /** Those of `partnerOdds`. */
  readonly partner: readonly number[];
}

/** Signed bytes in base64, each standing for that many `step`s. */
const storedWeights = z.object({ bytes: z.string(), step: z.number() });

const storedModel = z.object({
  version: z.literal(2),
  /** Separated by spaces. */
  vocabulary: z.string(),
  input: storedWeights,
  output: z.array(z.number()),
  request: storedWeights,
  partner: z.array(z.number()),
});

function decodeWeights({ bytes, step }: z.infer<typeof storedWeights>): Float32Array {
  return new Float32Array(new Int8Array(Buffer.from(bytes, "base64"))).map((byte) => byte * step);
}

export type StoredModel = z.infer<typeof storedModel>;

export function decodeModel(stored: unknown): RoomModel {
  const { vocabulary, input, output, request, partner } = storedModel.parse(stored);
  return {
    vocabulary: new Map(vocabulary.split(" ").map((word, index) => [word, index])),
    input: decodeWeights(input),
    request: decodeWeights(request),
    partner,
    output: Float32Array.from(output),
  };
}

/** Decoded on first use, to keep a plugin's import quick. */
export const shippedModel = ((): (() => RoomModel) => {
  let model: RoomModel | undefined;
  return () => (model ??= decodeModel(weights));
})();
