import { type Classifier, count, dollars, MAIN_PRICE } from "@openclaw-gates/gate-core/internal";
import { CLASSIFIER_PRICE } from "@openclaw-gates/gate-core/tools";
import { type Judge, playScene } from "./play-scene.ts";
import { SCENES } from "./scenes.ts";

/** In bytes, since a token of Japanese or Hindi is far fewer letters than one of English. */
const BYTES_PER_TOKEN = 3.5;
const ANSWER_TOKENS = 10;

/** The size of the gate's own prompts for all scenes. No model is asked. */
export async function estimateTokens(judge: Judge & { classifier: Classifier }): Promise<number> {
  let bytes = 0;
  const classifier: Classifier = {
    ...judge.classifier,
    ask({ system, input }) {
      bytes += Buffer.byteLength(system + input);
      const usage = { inputTokens: 0, outputTokens: 0 };
      return Promise.resolve({ kind: "probability", probability: 0, usage });
    },
  };
  for (const scene of SCENES) await playScene(scene, { ...judge, classifier });
  return Math.ceil(bytes / BYTES_PER_TOKEN / 100) * 100;
}

export function describeCost(model: string, tokens: number): string {
  const at = ({ input, output }: typeof CLASSIFIER_PRICE): string =>
    dollars((tokens * input + SCENES.length * ANSWER_TOKENS * output) / 1e6);
  return [
    `This asks ${model} about ${SCENES.length} made-up chat scenes. None of your own chat is sent.`,
    `That is about ${count(tokens, "token")}: roughly ${at(CLASSIFIER_PRICE)} with a small hosted model, ${at(MAIN_PRICE)} with a large one, and nothing on your own server. A model that must think first costs more.`,
  ].join("\n");
}
