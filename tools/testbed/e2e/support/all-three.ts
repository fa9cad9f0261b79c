import { builtPlugin } from "../../src/index.ts";

export const [PARTICIPATION, TRIAGE, ROUTER] = [
  "participation-gate",
  "triage-gate",
  "router-bridge",
];
export const SHADOW_ROOM = -601;
export const participation = {
  mode: "enforce",
  classifier: { provider: "standin", model: "classifier", timeoutMs: 30_000 },
  rooms: { [SHADOW_ROOM]: { mode: "shadow" } },
};
export const triage = { triageModel: "standin/classifier", timeoutMs: 30_000 };

/** Gives each gate its own kind of answer. */
export const answering = (score, word) => (request) =>
  request.prompt.includes("participationScore") ? `{"participationScore": ${score}}` : word;

/** In the reverse of the order in which they must decide. */
export function allThree(router, floor = {}) {
  const bridge = { routerCommand: router.command, backendMode: "router-bridge", holdMs: 200 };
  return [
    builtPlugin(ROUTER, bridge),
    builtPlugin(TRIAGE, triage),
    builtPlugin(PARTICIPATION, { ...participation, floor }),
  ];
}
