import type { Place } from "@openclaw-gates/gate-core";
import type { ProbeForm, Probing } from "@openclaw-gates/room";
import { type TriageConfig, triageConfig } from "./config.ts";
import { CONFIDENCE_SCALE, readAnswer, wantsScore } from "./judge.ts";
import { triageQuestion } from "./prompt.ts";

/** With the built-in prompt and the default threshold. */
function form(isScored: boolean): ProbeForm {
  return async (line, ask) => {
    const threshold = triageConfig.parse({}).confidenceThreshold / CONFIDENCE_SCALE;
    const question = triageQuestion(line, {
      ...{ description: line.self.roleSummary, room: [] },
      ...{ customPrompt: undefined, wantsScore: isScored, historyCount: 0 },
    });
    return readAnswer(await ask(question), isScored, threshold).verdict === "speak";
  };
}

export function triageProbing(
  config: TriageConfig,
  roomAt: (place: Place) => TriageConfig["rooms"][string],
): Probing {
  return {
    forms: { word: form(false), score: form(true) },
    formFor: (_, turn) =>
      wantsScore(config, turn ? roomAt(turn.message.place) : {}) ? "score" : "word",
  };
}
