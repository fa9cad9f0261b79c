import { type Place, roomOverrides } from "@openclaw-gates/gate-core";
import type { Scope, ScopedState } from "@openclaw-gates/gate-core/internal";
import { type BackendMode, backendMode, type BackendName, type RouterConfig } from "../config.ts";

export const BACKEND_SETTING = "backend";

/** The backend of a place, and what set it. */
export function backendAt(
  config: RouterConfig,
  settings: ScopedState,
  place: Place | undefined,
): { backend: BackendMode; setBy: Scope | "config" } {
  const set = settings.resolve(BACKEND_SETTING, place);
  const backend = set && backendMode.safeParse(set.value).data;
  if (set && backend) return { backend, setBy: set.scope };
  const room = place && roomOverrides(config.rooms, place).backendMode;
  return { backend: room ?? config.backendMode, setBy: "config" };
}

/** What `on` picks when it names none. */
export function usualBackend(config: RouterConfig): BackendName {
  if (config.backendMode !== "native") return config.backendMode;
  const hasOnlyAgents =
    config.routerCommand === undefined && Object.keys(config.harnesses).length > 0;
  return hasOnlyAgents ? "router-acp" : "router-bridge";
}

/** Owners are let in elsewhere. */
export function isListed(
  config: RouterConfig,
  place: Place | undefined,
  senderId: string | undefined,
): boolean {
  return (
    place !== undefined &&
    senderId !== undefined &&
    config.allowedSenders.includes(`${place.channel}:${senderId}`)
  );
}
