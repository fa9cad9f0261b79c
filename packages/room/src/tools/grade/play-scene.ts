import type { Decision, Gate, GateFailure, Step } from "@openclaw-gates/gate-core";
import type { Classifier, GateRuntime } from "@openclaw-gates/gate-core/internal";
import { createPlayer } from "@openclaw-gates/gate-core/tools";
import { AGENT, type Scene } from "./scenes.ts";

const ROOM = { place: { channel: "grade", chat: "scene" }, isDirect: false, names: [AGENT] };
const NOON = Date.UTC(2026, 0, 15, 12);
const GAP_MS = 20_000;

/** Who judges a scene. Without a classifier it is the reader. */
export interface Judge {
  readonly runtime: Pick<GateRuntime, "gate" | "config">;
  readonly agent: string;
  readonly classifier?: Classifier;
  readonly timeoutMs?: number;
}

export interface Played {
  readonly decision: Decision;
  readonly failure?: GateFailure;
}

/** Puts a scene's last line to the gate's own classifier step, past its rules, budgets and waits. */
export async function playScene({ lines }: Scene, judge: Judge): Promise<Played> {
  const { runtime, agent, classifier, timeoutMs } = judge;
  let isLastLine = false;
  const onLastLine = (step: Step<string>): Step<string> => ({
    ...step,
    run: (turn) => (isLastLine ? step.run(turn) : undefined),
  });
  const gate: Gate = {
    ...runtime.gate,
    create(config, services) {
      const logic = runtime.gate.create(config, services);
      const steps = logic.steps.filter(({ name }) => classifier && name === "classifier");
      return { ...logic, steps: steps.map(onLastLine), reviews: [], waiting: undefined, timeoutMs };
    },
  };
  const setup = { gate, config: runtime.config, agent, local: !classifier };
  const player = createPlayer({ ...setup, classifier: () => classifier }, ROOM);

  // A roster in the config may give the agent another name, which the prompt then states.
  const [called = AGENT] =
    player.runtime.logic.identify?.({ id: agent, names: [AGENT] }).names ?? [];

  try {
    for (const [id, [name, written]] of lines.entries()) {
      const text = written.replace(AGENT, () => called);
      const sender = { id: name, name, isBot: false };
      const line = { id, at: NOON + id * GAP_MS, sender, text, self: name === AGENT };
      isLastLine = id === lines.length - 1;
      if (line.self) {
        player.say({ ...line, to: lines[id - 1]?.slice(0, 1) });
        continue;
      }
      const { decision } = await player.hear(line);
      if (isLastLine) return { decision, failure: player.runtime.health.outages()[0]?.failure };
    }
    throw new Error("A scene must end with a person's line.");
  } finally {
    await player.runtime.logic.close?.();
  }
}
