import { setImmediate as nextTurn } from "node:timers/promises";
import type {
  PromptResponse,
  SessionUpdate,
  StopReason,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { LRUCache } from "lru-cache";
import type { Result, Task } from "../backend.ts";
import { elicit } from "./elicitation.ts";
import { permissionFor, type Policy, responseTo } from "./permission.ts";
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

/** Sends one prompt and gathers the answer. Rejects when the agent is lost or reports an error. */
export async function takeTurn(session: Session, task: Task, policy: Policy): Promise<Result> {
  const { connection, id: sessionId, spentUsd: spentBefore } = session;
  // A permission request may name only the id of a call that an update described.
  const calls = new LRUCache<string, ToolCallUpdate>({ max: 50 });
  // What it says before a tool call is narration. It stands only where nothing follows.
  const said = { narration: "", latest: "", length: 0, wasDenied: false };
  const flood = Promise.withResolvers<never>();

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
        flood.reject(new Error("its answer passed a million characters"));
      }
    } else if (
      update.sessionUpdate === "tool_call" ||
      update.sessionUpdate === "tool_call_update"
    ) {
      remember(update);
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
      const permission = await permissionFor(
        { ...request, toolCall: remember(request.toolCall) },
        policy,
        task,
      );
      if (task.signal.aborted) return { outcome: { outcome: "cancelled" } };
      said.wasDenied ||= permission === "denied";
      return responseTo(request, permission);
    },
    elicit: (request) => elicit(request, task),
  });
  try {
    const { stopReason } = await Promise.race<PromptResponse>([
      connection.agent.request("session/prompt", { sessionId, prompt }),
      flood.promise,
    ]);
    // The response can overtake the handlers of the last updates.
    await nextTurn();
    session.hasHistory = true;
    const answer = said.latest.trim() || said.narration.trim();
    const spent = (session.spentUsd ?? 0) - (spentBefore ?? Infinity);
    const facts = { executor: session.agentName, costUsd: spent > 0 ? spent : undefined };
    if (stopReason === "end_turn" && answer) return { ...facts, status: "succeeded", text: answer };
    const silence = said.wasDenied
      ? "the agent stopped after a denial."
      : "the agent gave no answer.";
    return {
      ...facts,
      status: "failed",
      text: `${STOPS[stopReason] ?? silence}\n\n${answer}`.trim(),
    };
  } finally {
    connection.listen(undefined);
    task.signal.removeEventListener("abort", cancel);
    clearTimeout(grace);
  }
}
