import { matchRoom, roomKey } from "@openclaw-gates/gate-core";
import type { GateSetup } from "@openclaw-gates/gate-core/internal";
import { roomGateSetup } from "@openclaw-gates/room";
import type { TriageConfig } from "./config.ts";

export const triageSetup: GateSetup<TriageConfig> = {
  ...roomGateSetup,
  modelKey: ["triageModel"],
  enforceIn(config, room) {
    const { groups, excludeGroups } = config;
    const { place, label } = room;
    const covers = (id: string | number): boolean => matchRoom(String(id), place);
    const why = `Count ${label} among the gate's groups.`;
    const changes = [...roomGateSetup.enforceIn(config, room).changes];
    if (groups.length > 0 && !groups.some(covers)) {
      changes.push({ path: ["groups"], value: [...groups, roomKey(place)], why });
    }
    if (excludeGroups.some(covers)) {
      changes.push({
        path: ["excludeGroups"],
        value: excludeGroups.filter((id) => !covers(id)),
        why,
      });
    }
    return { changes };
  },
};
