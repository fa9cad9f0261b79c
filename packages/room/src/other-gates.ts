import type { Place } from "@openclaw-gates/gate-core";
import { sharedValue } from "@openclaw-gates/gate-core/internal";

/** What one room gate needs of another in its process. */
interface RoomPeer {
  /** How long it lets people answer first. */
  waitMsAt(place: Place): number;
  /** Forgets what a room has taught it, or with no room, what all have. */
  unlearn(room?: string): void;
}

export const sharedRoomGates = sharedValue(
  { name: "room-gates", version: 1, bound: "one for each plugin id" },
  () => new Map<string, RoomPeer>(),
);
