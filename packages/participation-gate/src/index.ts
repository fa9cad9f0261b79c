import { gatePlugin } from "@openclaw-gates/gate-core";
import { participationGate } from "./gate.ts";

export default gatePlugin(participationGate);
