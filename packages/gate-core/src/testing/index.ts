export { createRegistry } from "../store/registry.ts";
export { testRoom } from "./test-room.ts";
export type { ScriptedAnswer, TestRoom, TestRoomOptions } from "./test-room.ts";
