import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { accountIds } from "../channels/gating.ts";
import { profileOf } from "../channels/profiles.ts";
import { silentLog } from "../model/log.ts";
import type { AccountTraps } from "../operator/context.ts";
import { createRegistry } from "../store/registry.ts";
import { currentConfig } from "./api.ts";
import { askGateway } from "./ask-gateway.ts";
import { channelAccount } from "./channel-account.ts";
import { channelPlugins } from "./unstable/other-plugins.ts";

const answer = z.object({
  accounts: z.array(
    z.object({
      channel: z.string(),
      accountId: z.string(),
      traps: z.array(z.object({ problem: z.string(), fix: z.string() })).optional(),
    }),
  ),
});

const methodOf = (gateId: string): string => `${gateId}.channelTraps`;

/** Asks each platform about its own settings, through the channel plugins of this gateway. */
export async function findTraps(api: OpenClawPluginApi): Promise<AccountTraps[]> {
  const cfg = currentConfig(api);
  const parts = { api, registry: createRegistry(), log: silentLog };
  const asked = (await channelPlugins(api)).flatMap(({ id: channel }) => {
    const { traps } = profileOf(channel);
    if (!traps || !cfg.channels?.[channel]) return [];
    return accountIds(cfg.channels[channel]).map(async (accountId) => ({
      channel,
      accountId,
      traps: await traps(channelAccount(parts, cfg, channel, accountId)).catch(() => undefined),
    }));
  });
  return Promise.all(asked);
}

/** A terminal has no channel plugins, so its doctor asks the gateway. */
export function offerTraps(api: OpenClawPluginApi, gateId: string): void {
  (api as Partial<OpenClawPluginApi>).registerGatewayMethod?.(
    methodOf(gateId),
    async ({ respond }) => respond(true, { accounts: await findTraps(api) }),
    { scope: "operator.read" },
  );
}

/** Nothing if the gateway does not answer. */
export async function askGatewayForTraps(
  api: OpenClawPluginApi,
  gateId: string,
): Promise<AccountTraps[] | undefined> {
  const { channels = {}, gateway } = currentConfig(api);
  if (!Object.keys(channels).some((channel) => profileOf(channel).traps)) return [];
  // No gateway starts without a mode.
  if (gateway?.mode === undefined) return undefined;
  try {
    return answer.parse(await askGateway(methodOf(gateId))).accounts;
  } catch {
    return undefined;
  }
}
