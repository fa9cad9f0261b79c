import { gatePlugin } from "@openclaw-gates/gate-core";
import { triageGate } from "./gate.ts";

export default gatePlugin(triageGate);
