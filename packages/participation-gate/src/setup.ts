import { type GateSetup, roomGateSetup } from "@openclaw-gates/gate-core";
import type { ParticipationConfig } from "./config.ts";

export const participationSetup: GateSetup<ParticipationConfig> = {
  ...roomGateSetup,
  modelKey: ["classifier", "model"],
  keysOutdatedByModel: [
    ["classifier", "provider"],
    ["classifier", "authProfileId"],
  ],
};
