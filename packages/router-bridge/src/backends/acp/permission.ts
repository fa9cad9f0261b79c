import { relative, resolve, sep } from "node:path";
import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { structuredPatch } from "diff";
import { join } from "shlex";
import * as z from "zod";
import type { RouterConfig } from "../../config.ts";
import type { Action, Permission, Task } from "../backend.ts";

export type Policy = RouterConfig["permissionPolicy"];

const OPTION_KINDS = { once: "allow_once", always: "allow_always", denied: "reject_once" } as const;
/** Past this many edits the new text is shown whole, since comparing takes quadratic time. */
const DIFF_OPTIONS = { context: 2, maxEditLength: 1000 };

const shellInput = z.object({ command: z.union([z.string(), z.array(z.string())]) });

function readsWithin(directory: string, { kind, locations }: ToolCallUpdate): boolean {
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
function actionOf({ toolCall, options }: RequestPermissionRequest): Action {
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
    offersAlways: options.some((option) => option.kind === "allow_always"),
  };
}

export async function permissionFor(
  request: RequestPermissionRequest,
  policy: Policy,
  task: Task,
): Promise<Permission> {
  if (policy === "deny-all") return "denied";
  const isRead = policy === "approve-reads" && readsWithin(task.directory, request.toolCall);
  return policy === "approve-all" || isRead ? "once" : task.askPermission(actionOf(request));
}

export function responseTo(
  { options }: RequestPermissionRequest,
  permission: Permission,
): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === OPTION_KINDS[permission]);
  return {
    outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" },
  };
}
