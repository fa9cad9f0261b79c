import { roomPlugin } from "@openclaw-gates/room";
import { participationGate } from "./gate.ts";

export default roomPlugin(participationGate);
