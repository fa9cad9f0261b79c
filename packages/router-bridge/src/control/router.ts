import {
  CommandError,
  type CommandRequest,
  type Host,
  type Place,
  requireOwner,
  type Services,
} from "@openclaw-gates/gate-core";
import type { Backends } from "../backends/backends.ts";
import type { RouterConfig } from "../config.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Workbench } from "../workspace/workbench.ts";
import { isListed } from "./setting.ts";

/** The parts of the plugin that exist only inside a host. */
export interface Router {
  readonly config: RouterConfig;
  readonly services: Services;
  readonly host: Host;
  readonly backends: Backends;
  readonly jobs: Jobs;
  readonly workbench: Workbench;
}

export function requireTrusted({ config }: Router, request: CommandRequest): void {
  if (request.isBot || !isListed(config, request.place, request.senderId)) requireOwner(request);
}

export function requirePlace({ place }: CommandRequest): Place {
  if (place) return place;
  throw new CommandError("The host did not say which chat this is. Send the command from a chat.");
}
