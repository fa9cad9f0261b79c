import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { accountConfig } from "../channels/gating.ts";
import type { ChannelAccount } from "../channels/reading.ts";
import { messageOf } from "../model/failure.ts";
import { Deadline } from "../pipeline/deadline.ts";
import { sharedCache } from "../store/registry.ts";
import type { HostParts } from "./parts.ts";
import { type ChannelPlugin, channelInternals, channelPlugin } from "./unstable/other-plugins.ts";

/** The first message of an account waits this long for a lookup, which then goes on without it. */
const LOOKUP_MS = 3000;
const PROBE_MS = 10_000;
const FRESH_MS = 10 * 60_000;
const RETRY_MS = 60_000;

interface Lookup {
  /** The last good answer. It serves while a fresh one is fetched. */
  value?: unknown;
  waiting?: Promise<unknown>;
  nextAt: number;
}

const sharedLookups = sharedCache<Lookup>({ name: "lookups", version: 1, bound: { max: 2000 } });

export function channelAccount(
  { api, registry, log }: Pick<HostParts, "api" | "registry" | "log">,
  cfg: OpenClawConfig,
  channel: string,
  accountId = "default",
): ChannelAccount {
  const plugin = (): Promise<ChannelPlugin | undefined> => channelPlugin(api, channel);
  async function status(method: "probeAccount" | "buildCapabilitiesDiagnostics"): Promise<unknown> {
    const own = await plugin();
    const account: unknown = own?.config.resolveAccount(cfg, accountId);
    return own?.status?.[method]?.({ cfg, account, timeoutMs: PROBE_MS });
  }

  function refresh(lookup: Lookup, key: string, load: () => Promise<unknown>): void {
    lookup.nextAt = Date.now() + RETRY_MS;
    const loading = load().then((value) => {
      Object.assign(lookup, { value, nextAt: Date.now() + FRESH_MS });
    });
    lookup.waiting = new Deadline(LOOKUP_MS, "running").race(loading).catch((error: unknown) => {
      const cause = error instanceof z.ZodError ? "an unexpected answer" : messageOf(error);
      log.warn(`could not look up "${key}" on ${channel}, and will try again: ${cause}`);
    });
  }

  return {
    accountId,
    get config() {
      return accountConfig(cfg.channels?.[channel], accountId);
    },
    commands: cfg.commands,
    runtimeContext: (capability) =>
      channelInternals(api, { channelId: channel, accountId, capability }),
    async self() {
      const runtime = { log: () => {}, error: () => {}, exit: () => {} };
      return (await plugin())?.directory?.self?.({ cfg, accountId, runtime });
    },
    probe: () => status("probeAccount"),
    diagnostics: () => status("buildCapabilitiesDiagnostics"),
    action: async (action, params, currentChannelId) =>
      (await plugin())?.actions?.handleAction?.({
        ...{ channel, action, cfg, accountId, params },
        ...(currentChannelId !== undefined && {
          requesterAccountId: accountId,
          toolContext: { currentChannelProvider: channel, currentChannelId },
        }),
      }),
    async remember<Value>(key: string, load: () => Promise<Value>) {
      const id = `${channel} ${accountId} ${key}`;
      const lookup = sharedLookups(registry).get(id) ?? { nextAt: 0 };
      sharedLookups(registry).set(id, lookup);
      if (Date.now() >= lookup.nextAt) refresh(lookup, key, load);
      if (lookup.value === undefined) await lookup.waiting;
      return lookup.value as Value | undefined;
    },
  };
}
