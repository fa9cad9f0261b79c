import type { GateSetup } from "@openclaw-gates/gate-core/internal";
import { roomGateSetup } from "@openclaw-gates/room";
import type { ParticipationConfig } from "./config.ts";

export const participationSetup: GateSetup<ParticipationConfig> = {
  ...roomGateSetup,
  modelKey: ["classifier", "model"],
  keysOutdatedByModel: [
    ["classifier", "provider"],
    ["classifier", "authProfileId"],
  ],
};
