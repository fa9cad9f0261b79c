import type { Gate, Place, Services } from "@openclaw-gates/gate-core";
import type { Classifier, Reasons } from "@openclaw-gates/gate-core/internal";
import type { RoomGateConfig, RoomPolicy } from "./settings.ts";

/** What the parts of one room gate are made from. */
export interface RoomContext {
  readonly gate: Pick<Gate, "id" | "command" | "priority">;
  readonly reasons: Reasons;
  readonly config: RoomGateConfig;
  readonly services: Services;
  /** It refuses the text of a room that asks no model. */
  readonly classifier: Classifier | undefined;
  policyAt(place: Place): RoomPolicy;
}
