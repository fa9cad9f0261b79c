import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { profileOf } from "../channels/profiles.ts";
import type { Log } from "../model/log.ts";
import { type DispatchEvent, hasOwner } from "./api.ts";

interface Ownership {
  readonly isOwner: boolean;
  readonly hasOwner: boolean;
  /** The host would take a command from this sender. */
  readonly mayCommand: boolean;
}

export type OwnerCheck = (context: DispatchEvent["ctx"], cfg: OpenClawConfig) => Ownership;

/** The host's module is slow to import outside a gateway, so it is loaded apart from the plugin. */
export async function loadOwnerCheck(log: Log): Promise<OwnerCheck> {
  try {
    const { resolveCommandAuthorization } = await import("openclaw/plugin-sdk/command-auth-native");
    return (ctx, cfg) => {
      const commandAuthorized = ctx.CommandAuthorized;
      const found = resolveCommandAuthorization({ ctx, cfg, commandAuthorized });
      const isAnonymous = profileOf(ctx.Provider ?? "").anonymousSenders?.includes(
        ctx.SenderId ?? "",
      );
      return {
        // A channel's own flag may leave out `commands.allowFrom`.
        mayCommand: commandAuthorized || found.isAuthorizedSender,
        isOwner: found.senderIsOwner && !isAnonymous,
        hasOwner: hasOwner(cfg) || found.ownerList.length > 0,
      };
    };
  } catch (error) {
    log.warn(`cannot tell owners from guests, so nobody is one: ${String(error)}`);
    return (ctx) => ({ isOwner: false, hasOwner: true, mayCommand: ctx.CommandAuthorized });
  }
}
