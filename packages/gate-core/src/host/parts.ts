import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Log } from "../model/log.ts";
import type { Registry } from "../store/registry.ts";
import type { Agents } from "./agents.ts";

export interface HostParts {
  readonly api: OpenClawPluginApi;
  readonly registry: Registry;
  readonly agents: Agents;
  readonly log: Log;
}
