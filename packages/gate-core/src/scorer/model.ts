import * as z from "zod";
import type { Network } from "./network.ts";
import weights from "./weights.json" with { type: "json" };

/** Common words, numbered from the commonest. */
export type Vocabulary = ReadonlyMap<string, number>;

export interface RoomModel extends Network {
  readonly vocabulary: Vocabulary;
}

const storedModel = z.object({
  version: z.literal(1),
  /** Separated by spaces. */
  vocabulary: z.string(),
  /** Signed bytes in base64, each standing for that many `step`s. */
  input: z.string(),
  step: z.number(),
  output: z.array(z.number()),
});

export type StoredModel = z.infer<typeof storedModel>;

export function decodeModel(stored: unknown): RoomModel {
  const { vocabulary, input, step, output } = storedModel.parse(stored);
  return {
    vocabulary: new Map(vocabulary.split(" ").map((word, index) => [word, index])),
    input: new Float32Array(new Int8Array(Buffer.from(input, "base64"))).map((byte) => byte * step),
    output: Float32Array.from(output),
  };
}

/** Decoded on first use, to keep a plugin's import quick. */
export const shippedModel = ((): (() => RoomModel) => {
  let model: RoomModel | undefined;
  return () => (model ??= decodeModel(weights));
})();
