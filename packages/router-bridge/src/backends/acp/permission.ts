import { relative, resolve, sep } from "node:path";
import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import * as z from "zod";
import type { RouterConfig } from "../../config.ts";
import type { Task } from "../backend.ts";

export type Policy = RouterConfig["permissionPolicy"];

const shellInput = z.object({ command: z.union([z.string(), z.array(z.string())]) });

function readsWithin(directory: string, { kind, locations }: ToolCallUpdate): boolean {
  const isInside = ({ path }: { path: string }): boolean =>
    relative(directory, resolve(directory, path)).split(sep)[0] !== "..";
  return (kind === "read" || kind === "search") && (locations ?? []).every(isInside);
}

/** The title is the agent's own wording, so the command and the paths are shown too. */
function describe({ title, kind, locations, rawInput }: ToolCallUpdate): string {
  const heading = title ?? kind ?? "an action without a name";
  const command = [shellInput.safeParse(rawInput).data?.command ?? []].flat().join(" ");
  const details = [command, ...(locations ?? []).map(({ path }) => path)];
  return [heading, ...details.filter((detail) => !heading.includes(detail))].join(" | ");
}

export async function isAllowed(
  call: ToolCallUpdate,
  policy: Policy,
  task: Task,
): Promise<boolean> {
  if (policy === "approve-all" || policy === "deny-all") return policy === "approve-all";
  if (policy === "approve-reads" && readsWithin(task.directory, call)) return true;
  return task.askPermission(describe(call));
}

/** Never picks an "always" option: one answer covers one action. */
export function responseTo(
  { options }: RequestPermissionRequest,
  allowed: boolean,
): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  return {
    outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" },
  };
}
