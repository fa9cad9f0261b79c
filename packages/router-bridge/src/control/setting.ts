import type { Place, Scope, ScopedState } from "@openclaw-gates/gate-core";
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
  return set && backend
    ? { backend, setBy: set.scope }
    : { backend: config.backendMode, setBy: "config" };
}

/** What `on` picks when it names none. */
export function usualBackend({ backendMode: mode }: RouterConfig): BackendName {
  return mode === "native" ? "router-bridge" : mode;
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
