import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import type { Log } from "../model/log.ts";
import { type DispatchEvent, hasOwner } from "./api.ts";

interface Ownership {
  readonly isOwner: boolean;
  readonly hasOwner: boolean;
}

export type OwnerCheck = (context: DispatchEvent["ctx"], cfg: OpenClawConfig) => Ownership;

/** The host's module is slow to import outside a gateway, so it is loaded apart from the plugin. */
export async function loadOwnerCheck(log: Log): Promise<OwnerCheck> {
  try {
    const { resolveCommandAuthorization } = await import("openclaw/plugin-sdk/command-auth-native");
    return (ctx, cfg) => {
      const commandAuthorized = ctx.CommandAuthorized;
      const found = resolveCommandAuthorization({ ctx, cfg, commandAuthorized });
      return {
        isOwner: found.senderIsOwner,
        hasOwner: hasOwner(cfg) || found.ownerList.length > 0,
      };
    };
  } catch (error) {
    log.warn(`cannot tell owners from guests, so nobody is one: ${String(error)}`);
    return () => ({ isOwner: false, hasOwner: true });
  }
}
