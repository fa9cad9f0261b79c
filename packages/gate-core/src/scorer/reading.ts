import type { Situation } from "../model/history.ts";
import { choiceOf } from "./features.ts";
import type { RoomModel } from "./model.ts";
import { forward, type Choice } from "./network.ts";
import { sceneOf, type Scene } from "./scene.ts";

/** A message's scene, and what the network makes of it. Each is worked out once, if asked for. */
export interface Reading {
  readonly scene: Scene;
  choice(): Choice;
  /** One for each option of the choice. */
  probabilities(): readonly number[];
}

export function readingOf(scene: Scene, model: RoomModel): Reading {
  let choice: Choice | undefined;
  let probabilities: readonly number[] | undefined;
  const choose = (): Choice => (choice ??= choiceOf(scene));
  return {
    scene,
    choice: choose,
    probabilities: () => (probabilities ??= forward(model, choose()).probabilities),
  };
}

/**
 * The history, the rules and the scorer each read a message in turn, so the latest reading is kept.
 * It derives from its arguments alone, none of which ever changes.
 */
export const readMessage = ((): ((situation: Situation, model: RoomModel) => Reading) => {
  let last: (Situation & { readonly model: RoomModel; readonly reading: Reading }) | undefined;
  return ({ message, history, self }, model) => {
    if (last?.message === message && last.history === history) {
      if (last.self === self && last.model === model) return last.reading;
    }
    const reading = readingOf(sceneOf(message, history, self, model), model);
    last = { message, history, self, model, reading };
    return reading;
  };
})();
