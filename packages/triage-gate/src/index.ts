import { roomPlugin } from "@openclaw-gates/room";
import { triageGate } from "./gate.ts";

export default roomPlugin(triageGate);
