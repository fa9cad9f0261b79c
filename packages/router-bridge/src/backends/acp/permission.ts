import { relative, resolve, sep } from "node:path";
import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { structuredPatch } from "diff";
import { join } from "shlex";
import * as z from "zod";
import type { Action, Task } from "../backend.ts";
import type { Policy } from "./policy.ts";

/** Past this many edits the new text is shown whole, since comparing takes quadratic time. */
const DIFF_OPTIONS = { context: 2, maxEditLength: 1000 };

const shellInput = z.object({ command: z.union([z.string(), z.array(z.string())]) });
/** The agent words these anew each time, and they do not change what a command does. */
const COMMENTARY = ["description", "justification", "reason", "timeout", "timeout_ms", "call_id"];

function readsWithin(directory: string, { kind, locations, rawInput }: ToolCallUpdate): boolean {
  if (shellInput.safeParse(rawInput).success) return false;
  const isInside = ({ path }: { path: string }): boolean =>
    relative(directory, resolve(directory, path)).split(sep)[0] !== "..";
  return (kind === "read" || kind === "search") && (locations ?? []).every(isInside);
}

function diffOf({ content }: ToolCallUpdate): string {
  const edits = (content ?? []).filter((part) => part.type === "diff");
  const lines = edits.flatMap(({ path, oldText, newText }) => {
    const patch = structuredPatch(path, path, oldText ?? "", newText, "", "", DIFF_OPTIONS);
    const changed = patch?.hunks.flatMap((hunk, at) => [...(at > 0 ? ["…"] : []), ...hunk.lines]);
    const shown = changed ?? newText.split("\n").map((line) => `+${line}`);
    return [...(edits.length > 1 ? [path] : []), ...shown.filter((line) => !line.startsWith("\\"))];
  });
  return lines.join("\n");
}

/** The title is the agent's own wording, so the command, the paths and the changes are shown too. */
function actionOf(toolCall: ToolCallUpdate): Action {
  const { title, kind, locations, rawInput } = toolCall;
  const typed = shellInput.safeParse(rawInput).data?.command;
  const command = Array.isArray(typed) ? join(typed) : typed;
  const heading =
    (title === command ? undefined : title) ??
    (command ? "a command" : (kind ?? "an action without a name"));
  const paths = (locations ?? []).map(({ path }) => path).filter((path) => !heading.includes(path));
  return {
    title: [heading, ...paths].join(" | "),
    command,
    diff: diffOf(toolCall),
  };
}

/** What "always" covers: that exact command, edits of those same files, or else that very call. */
function sameness({ kind, title, locations, rawInput, content }: ToolCallUpdate): string {
  const command = shellInput.loose().safeParse(rawInput).data;
  if (command) {
    return JSON.stringify(Object.entries(command).filter(([name]) => !COMMENTARY.includes(name)));
  }
  const edited = (content ?? []).filter((part) => part.type === "diff");
  const paths = [...new Set([...(locations ?? []), ...edited].map(({ path }) => path))].sort();
  const isEdit = kind === "edit" && paths.length > 0;
  return JSON.stringify(isEdit ? [kind, paths] : [kind, paths, title, rawInput]);
}

/** `approved` holds what the owner has allowed for the whole session, and is added to. */
export async function isAllowed(
  call: ToolCallUpdate,
  policy: Policy,
  task: Task,
  approved: Set<string>,
): Promise<boolean> {
  if (policy === "deny-all") return false;
  const isRead = policy === "approve-reads" && readsWithin(task.directory, call);
  if (policy === "approve-all" || isRead || approved.has(sameness(call))) return true;
  const permission = await task.askPermission(actionOf(call));
  if (permission === "always") approved.add(sameness(call));
  return permission !== "denied";
}

/** Never an agent's own "always", which it would widen and save for good. */
export function responseTo(
  { options }: RequestPermissionRequest,
  allowed: boolean,
): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  return {
    outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" },
  };
}
