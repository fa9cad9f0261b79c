import {
  type Ask,
  classifierStep,
  type Finding,
  GateFailure,
  type Place,
  type Services,
  type Step,
  type Turn,
} from "@openclaw-gates/gate-core";
import type { Classifier, ModelChoice } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { Probes } from "../probes/probes.ts";
import { type RoomGateConfig, type RoomPolicy, roomPolicy } from "../settings.ts";
import { classifierQueue } from "./classifier-queue.ts";

export interface Judging<Reason extends string> {
  judge(turn: Turn, ask: Ask): Promise<Finding<Reason>>;
  /** False where its question may not share a call with its sender's other lines. */
  mayShare?(turn: Turn): boolean;
}

/** Elsewhere an unjudged line costs no main turn, so judging it there would save nothing. */
function mayUseMainModel(config: RoomGateConfig, services: Services, place?: Place): boolean {
  const rooms = place
    ? [roomPolicy(config, services, place)]
    : [{}, ...Object.values(config.rooms)];
  return rooms.some(
    ({ classifier = true, whenUnsure = config.whenUnsure }: Partial<RoomPolicy>) =>
      classifier && whenUnsure === "speak" && !services.isLocal,
  );
}

/** The gate's classifier. Whatever asks it, no text of a room with `classifier: false` gets through. */
export function roomClassifier(
  config: RoomGateConfig,
  services: Services,
  choice: ModelChoice,
): Classifier | undefined {
  const lastResort = (place?: Place): boolean => mayUseMainModel(config, services, place);
  const classifier = services.classifier({ ...choice, lastResort });
  return (
    classifier && {
      route: (...about) => classifier.route(...about),
      async ask(question, about) {
        if (about.place && !roomPolicy(config, services, about.place).classifier)
          throw new GateFailure("no_classifier", "this room asks no model", "None is needed.");
        return classifier.ask(question, about);
      },
    }
  );
}

export function roomClassifierStep<Reason extends string>(
  room: RoomContext,
  judging: Judging<Reason>,
  probes: Probes | undefined,
): Step<Reason> {
  const enqueue = classifierQueue();
  return classifierStep({
    classifier: room.classifier,
    when: ({ message }) => room.policyAt(message.place).classifier,
    judge(turn, ask) {
      // A replay sets its own pace.
      if (!room.services.resume) return judging.judge(turn, ask);
      const mayShare = judging.mayShare?.(turn) ?? true;
      const judge = (): Promise<Finding<Reason>> =>
        judging.judge(turn, (question) => enqueue({ turn, question, ask, mayShare }));
      return probes && room.services.mayProbe ? probes.guard(turn, judge) : judge();
    },
  });
}
