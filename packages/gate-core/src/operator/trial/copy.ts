import { createRuntime, type GateRuntime } from "../../gate/runtime.ts";
import { offlineServices, type Surroundings } from "../../gate/services.ts";
import type { Decision } from "../../model/decision.ts";
import { asFailure, GateFailure } from "../../model/failure.ts";
import type { Place } from "../../model/place.ts";
import type { Classifier } from "../../providers/classifier.ts";
import { memoryScopedState, type ScopedState } from "../../store/scoped-state.ts";

const UNASKED = new GateFailure("no_classifier", "a trial asks no model", "None is needed.");

export interface CopyOptions extends Pick<Surroundings, "now"> {
  readonly registry?: Surroundings["registry"];
  readonly reader?: Surroundings["reader"];
  /** The gate would have a classifier to ask. */
  readonly hasClassifier: boolean;
  /** Answers in its place. Nothing leaves the line undecided. */
  readonly answer: (
    ...about: Parameters<Classifier["ask"]>
  ) => ReturnType<Classifier["ask"]> | undefined;
}

/** Reads the real settings, and keeps every change to itself. */
function over(real: ScopedState): ScopedState {
  const own = memoryScopedState();
  return { ...own, resolve: (...about) => own.resolve(...about) ?? real.resolve(...about) };
}

/** A gate with the original's config, settings and lessons. It has no host, so it posts and stores nothing. */
export function copyOf(original: GateRuntime, options: CopyOptions): GateRuntime {
  const { hasClassifier, answer, reader = original.reader, ...own } = options;
  const { gate, config, services } = original;
  const classifier: Classifier = {
    route: () => Promise.resolve({ model: "trial", via: "a trial" }),
    ask: (...about) => answer(...about) ?? Promise.reject(UNASKED),
  };
  return createRuntime(
    gate,
    config,
    offlineServices({
      ...{ ...own, reader, original: services, isLocal: services.isLocal },
      agents: services.host?.agents() ?? services.agents,
      timeZone: () => services.timeZone(),
      settings: over(services.settings),
      classifier: () => (hasClassifier ? classifier : undefined),
    }),
  );
}

/** Finds that out without putting a question to it. */
export async function hasClassifier(
  { logic }: GateRuntime,
  { agent, place }: { agent: string; place: Place },
): Promise<boolean> {
  try {
    return (await logic.classifier?.route(agent, place)) !== undefined;
  } catch (error) {
    return asFailure(error).code !== "no_classifier";
  }
}

/** The line went to a classifier that was not asked, and no rule skipped it afterwards. */
export function lacksAnswer({ failure, verdict, step }: Decision): boolean {
  return failure === "no_classifier" && !(verdict === "skip" && step === "rule");
}
