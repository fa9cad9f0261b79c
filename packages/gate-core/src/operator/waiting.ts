import { readStoredHolds } from "../conversation/held-messages.ts";
import { roomKey } from "../model/place.ts";
import type { ToolRequest } from "./request.ts";
import { count, duration } from "./wording.ts";

interface Waiting {
  readonly room: string;
  readonly messageId: string | undefined;
  readonly until: Date;
}

/** The selected rooms' messages that wait for people. Read from the disk, so that a terminal sees them too. */
export function readWaiting({ runtime: { services }, selection, args }: ToolRequest): {
  waiting: Waiting[];
  lines: string[];
} {
  const stored = services.host ? readStoredHolds(services.host.stateDir, services.log) : [];
  const waiting = stored
    .filter(({ kind, ending }) => kind === "people" && !ending)
    .map(({ message, dueAt }) => ({
      room: roomKey(message.place),
      messageId: message.id,
      until: new Date(dueAt),
    }))
    .filter(({ room }) => selection.rooms?.includes(room) ?? true)
    .filter(({ messageId }) => args.messageId === undefined || messageId === args.messageId);
  if (waiting.length === 0) return { waiting, lines: [] };
  const nextMs = Math.min(...waiting.map(({ until }) => until.getTime())) - services.now();
  const when = nextMs < 1000 ? "now" : `in ${duration(nextMs)}`;
  return {
    waiting,
    lines: [
      `Held so that people can answer first: ${count(waiting.length, "message")}. If nobody does, the agent starts ${when}.`,
    ],
  };
}
