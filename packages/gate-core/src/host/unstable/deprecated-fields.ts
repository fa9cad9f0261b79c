import type { AgentEntry, DispatchContext } from "../api.ts";

type Dispatcher = DispatchContext["dispatcher"];

/** A claim must say how many replies it has queued. Without it, the host is told of none, though they are sent. */
export function queuedCounts(
  dispatcher: Partial<Dispatcher>,
): ReturnType<Dispatcher["getQueuedCounts"]> {
  return dispatcher.getQueuedCounts?.() ?? { tool: 0, block: 0, final: 0 };
}

/**
 * The older way to name the default among several agents. Without it, that agent's main model is
 * not known to be the host's default, and so is no classifier of last resort.
 */
export function isMarkedDefault(entry: AgentEntry | undefined): boolean {
  return entry?.default === true;
}
