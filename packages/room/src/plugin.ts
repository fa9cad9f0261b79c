import { type Gate, gatePlugin } from "@openclaw-gates/gate-core";
import type { GatePlugin } from "@openclaw-gates/gate-core/internal";

/** Makes a plugin of a room gate, with the operator's tools that only rooms have. */
export function roomPlugin(gate: Gate): GatePlugin {
  return gatePlugin(gate, { tools: async () => (await import("./tools/tools.ts")).ROOM_TOOLS });
}
