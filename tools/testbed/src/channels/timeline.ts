import { watchReplies } from "../support/wait.ts";
import type { AgentMessage, Conversation } from "./stand-in.ts";

/** What the agent has left in one conversation. A stand-in writes to it, and a test reads `seen`. */
export interface Timeline {
  readonly messages: AgentMessage[];
  /** By the service's own key of each reaction. */
  readonly reactions: Map<string, { readonly messageId: string; readonly emoji: string }>;
  noteTyping(): void;
  readonly seen: Omit<Conversation, "say" | "command">;
}

function createTimeline(name: string): Timeline {
  const messages: AgentMessage[] = [];
  const reactions: Timeline["reactions"] = new Map();
  let typing = 0;
  return {
    messages,
    reactions,
    noteTyping() {
      typing += 1;
    },
    seen: {
      ...watchReplies(name, () => messages),
      typing: () => typing,
      reactions: () => [...reactions.values()],
    },
  };
}

/** Gives the timeline of a conversation by its id, and begins it at first use. */
export function createTimelines(service: string): (id: string) => Timeline {
  const timelines = new Map<string, Timeline>();
  return (id) => {
    const timeline = timelines.get(id) ?? createTimeline(`${service}'s ${id}`);
    timelines.set(id, timeline);
    return timeline;
  };
}

/** The time in milliseconds, never the same twice: Signal and Teams use it as a message's id. */
export function createTimestamps(): () => number {
  let last = 0;
  return () => (last = Math.max(last + 1, Date.now()));
}

/** A stable UUID for a member of the cast. */
export function uuidOf(id: number): string {
  return `0a1b2c3d-0000-4000-8000-${String(id).padStart(12, "0")}`;
}
