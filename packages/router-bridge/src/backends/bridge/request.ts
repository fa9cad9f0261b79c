import { chatKey, roomKey } from "@openclaw-gates/gate-core";
import { taskClassOf } from "../../task/task-class.ts";
import type { Task } from "../backend.ts";

/**
 * One request for two readers. openclaw-router takes its prompt from `task_meta.summary` and fails
 * on any null; routers written for the original plugin read `task`, `prompt` and `context`.
 */
export function requestFor(
  task: Pick<Task, "id" | "text" | "directory" | "place" | "earlier">,
  timeoutMs: number,
): object {
  const { id, directory, place } = task;
  // The text becomes an argument of the executor, which would take a leading dash for a flag.
  const text = task.text.replace(/^\s*(?=-)/, "Task:\n").replaceAll("\0", "");
  return {
    protocol_version: 1,
    task: text,
    task_id: id,
    task_meta: {
      type: "coding",
      task_id: id,
      task_class: taskClassOf(task.text),
      risk: "medium",
      modality: "text",
      requires_repo_write: true,
      summary: text,
      cwd: directory,
      repo_path: directory,
    },
    prompt: text,
    scope: { scope_id: roomKey(place), thread_id: place.thread, session_id: chatKey(place) },
    context: { working_directory: directory },
    continuity_summary: task.earlier?.summary,
    timeout_ms: timeoutMs,
  };
}
