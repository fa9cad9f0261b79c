import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Host, roomOverrides } from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { expandHome } from "../process/environment.ts";
import type { Order } from "./order.ts";

/** Links are resolved, so that two names for one directory share its queue. Throws if it is missing. */
export function workingDirectory(
  config: RouterConfig,
  host: Pick<Host, "workspaceOf">,
  { agent, place }: Pick<Order, "agent"> & Partial<Pick<Order, "place">>,
): string {
  const set =
    (place && roomOverrides(config.rooms, place).workingDirectory) ?? config.workingDirectory;
  const path = resolve(host.workspaceOf(agent), expandHome(set ?? "."));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new Error(`${path} is not a directory. Fix: Create it, or set workingDirectory.`);
}
