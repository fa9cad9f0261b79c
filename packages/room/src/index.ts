export { personaIn } from "./description.ts";
export { roomPlugin } from "./plugin.ts";
export { ROOM_REASONS, type RoomReason } from "./reasons.ts";
export { createRoom, type Room } from "./room.ts";
export { MAX_DESCRIPTION_LENGTH, roomGateSettings, roomOverrideSettings } from "./settings.ts";
export { roomGateSetup } from "./setup.ts";
export { seemsForOthers } from "./steps/reader-verdicts.ts";
export { asksAgents } from "./text/phrases.ts";
export type { Standby } from "./waiting/held-messages.ts";
