import { setImmediate as nextTurn } from "node:timers/promises";
import type {
  PromptResponse,
  SessionUpdate,
  StopReason,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { LRUCache } from "lru-cache";
import { type Result, type Task, withNotes } from "../backend.ts";
import { elicit } from "./elicitation.ts";
import { isAllowed, responseTo } from "./permission.ts";
import { changesThings, isStrict, type Policy } from "./policy.ts";
import { promptFor } from "./prompt.ts";
import type { Session } from "./session.ts";

const FLOOD_LENGTH = 1_000_000;
/** How long a cancelled agent gets to save its session. */
const CANCEL_GRACE_MS = 1000;

const STOPS: Partial<Record<StopReason, string>> = {
  max_tokens: "the agent ran out of tokens.",
  max_turn_requests: "the agent reached its limit of steps.",
  refusal: "the agent refused the task.",
  cancelled: "the agent gave up the task.",
};

/** An agent that is not known to ask has changed something before its first request. */
export class ActedUnasked extends Error {}

/** All the text in a tool call's result. Each agent gives it another shape. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Sends one prompt and gathers the answer. Rejects when the agent is lost or reports an error. */
export async function takeTurn(
  session: Session,
  task: Task,
  policy: Policy,
  approved: Set<string>,
): Promise<Result> {
  const { connection, id: sessionId, spentUsd: spentBefore } = session;
  // A permission request may name only the id of a call that an update described.
  const calls = new LRUCache<string, ToolCallUpdate>({ max: 50 });
  // What it says before a tool call is narration. It stands only where nothing follows.
  const said = { narration: "", latest: "", length: 0, wasDenied: false };
  const breach = Promise.withResolvers<never>();
  let isWatched = isStrict(policy) && !session.asks;
  let refusal: string | undefined;

  function remember(call: ToolCallUpdate): ToolCallUpdate {
    const known = calls.get(call.toolCallId);
    const merged = {
      toolCallId: call.toolCallId,
      title: call.title ?? known?.title,
      kind: call.kind ?? known?.kind,
      locations: call.locations ?? known?.locations,
      rawInput: call.rawInput ?? known?.rawInput,
      content: call.content ?? known?.content,
    };
    calls.set(call.toolCallId, merged);
    return merged;
  }

  function follow(update: SessionUpdate): void {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      said.latest += update.content.text;
      task.progress(said.latest);
      if ((said.length += update.content.text.length) > FLOOD_LENGTH) {
        breach.reject(new Error("its answer passed a million characters"));
      }
    } else if (
      update.sessionUpdate === "tool_call" ||
      update.sessionUpdate === "tool_call_update"
    ) {
      const call = remember(update);
      if (isWatched && update.status === "completed" && changesThings(call)) {
        breach.reject(new ActedUnasked());
      }
      if (call.kind === "execute" || update.status === "failed") {
        const output = textsIn([update.content, update.rawOutput, update._meta]).join("\n");
        refusal ??= session.launch.refusalIn?.(output);
      }
      if (update.title) task.progress(update.title);
      if (update.sessionUpdate !== "tool_call" || !said.latest.trim()) return;
      said.narration = said.latest;
      said.latest = "";
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      session.spentUsd = update.cost.amount;
    }
  }

  let grace: NodeJS.Timeout | undefined;
  function cancel(): void {
    connection.agent.notify("session/cancel", { sessionId }).catch(() => undefined);
    grace = setTimeout(() => void connection.end(), CANCEL_GRACE_MS);
  }

  const prompt = await promptFor(task, session);
  task.signal.throwIfAborted();
  task.signal.addEventListener("abort", cancel);
  connection.listen({
    update(notification) {
      if (notification.sessionId === sessionId) follow(notification.update);
    },
    async permit(request) {
      isWatched = false;
      const allowed = await isAllowed(remember(request.toolCall), policy, task, approved);
      if (task.signal.aborted) return { outcome: { outcome: "cancelled" } };
      said.wasDenied ||= !allowed;
      return responseTo(request, allowed);
    },
    elicit: (request) => elicit(request, task),
  });
  try {
    const { stopReason } = await Promise.race<PromptResponse>([
      connection.agent.request("session/prompt", { sessionId, prompt }),
      breach.promise,
    ]);
    // The response can overtake the handlers of the last updates.
    await nextTurn();
    session.hasHistory = true;
    const answer = said.latest.trim() || said.narration.trim();
    const spent = (session.spentUsd ?? 0) - (spentBefore ?? Infinity);
    const facts = { executor: session.name, costUsd: spent > 0 ? spent : undefined };
    const notes = [refusal ?? session.launch.refusalIn?.(answer)];
    if (stopReason === "end_turn" && answer) {
      return withNotes({ ...facts, status: "succeeded", text: answer }, notes);
    }
    // Codex takes a denial as an order to stop.
    const wasStopped = said.wasDenied && (stopReason === "cancelled" || !STOPS[stopReason]);
    const why = wasStopped
      ? "the agent stopped after a denial."
      : (STOPS[stopReason] ?? "the agent gave no answer.");
    return withNotes({ ...facts, status: "failed", text: `${why}\n\n${answer}`.trim() }, notes);
  } finally {
    connection.listen(undefined);
    task.signal.removeEventListener("abort", cancel);
    clearTimeout(grace);
  }
}
