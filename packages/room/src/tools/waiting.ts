import { readStoredHolds } from "../waiting/stored.ts";
import { roomKey } from "@openclaw-gates/gate-core";
import { count, duration } from "@openclaw-gates/gate-core/internal";
import type { ToolRequest } from "@openclaw-gates/gate-core/tools";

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
    .filter(({ state }) => state.phase === "waiting" && state.kind === "people")
    .map(({ message, state }) => ({
      room: roomKey(message.place),
      messageId: message.id,
      until: new Date(state.dueAt),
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
