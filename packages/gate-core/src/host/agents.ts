import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Identity } from "../model/message.ts";
import { type AgentEntry, agentEntry } from "./api.ts";
import { type Registry, sharedValue } from "../store/registry.ts";
import { agentOf, channelOf, type InboundContext } from "../channels/context.ts";
import { textOf } from "../channels/message.ts";
import type { Reading } from "../channels/reading.ts";

const MAX_NAMES = 20;

/** The gateway's agents, with the names that the host knows them by. */
export interface Agents {
  all(): readonly Identity[];
  get(agent: string): Identity;
  /** The agent that received a message. It has the names of its account on that channel too. */
  receiving(context: InboundContext, reading: Reading): Identity;
}

const nicked = z.object({ nick: z.string().optional() });
const channelNicks = nicked.extend({ accounts: z.record(z.string(), nicked).optional() });

/** What the channels call each agent. An account's `id` is its agent's. */
const sharedAccounts = sharedValue(
  { name: "handles", version: 2, bound: "the gateway's accounts" },
  () => ({ changes: 0, byKey: new Map<string, Identity>() }),
);

export function agentIds({ agents }: OpenClawConfig): string[] {
  const ids = [...(agents?.list ?? []).map(({ id }) => id), ...Object.keys(agents?.entries ?? {})];
  return ids.length > 0 ? [...new Set(ids)] : ["main"];
}

function patternsOf(cfg: OpenClawConfig, entry: AgentEntry | undefined): readonly string[] {
  return entry?.groupChat?.mentionPatterns ?? cfg.messages?.groupChat?.mentionPatterns ?? [];
}

/** The names in a pattern such as `\b@?(juno|junie)\b`. None where it is more than a list of names. */
function literalNames(pattern: string): string[] {
  const bare = pattern
    .replaceAll("\b", "")
    .replace(/\\b|@\?|^\^|\$$/gu, "")
    .replace(/^\((?:\?:)?(.*)\)$/u, "$1");
  const names = bare.split("|").filter(Boolean);
  return names.every((name) => /^[^\\^$.*+?()[\]{}]+$/u.test(name)) ? names : [];
}

/** What a richer pattern matched. The host has just run the same pattern on the same text. */
function matchedNames(patterns: readonly string[], text: string): string[] {
  return patterns
    .filter((pattern) => literalNames(pattern).length === 0)
    .flatMap((pattern) => {
      try {
        return new RegExp(pattern, "i").exec(text)?.[0].trim() || [];
      } catch {
        // The host ignores a pattern that does not compile, too.
        return [];
      }
    });
}

function handleOf(cfg: OpenClawConfig, context: InboundContext): string | undefined {
  if (context.BotUsername) return context.BotUsername;
  const channel = channelNicks.safeParse(cfg.channels?.[context.Provider ?? ""]).data;
  return channel?.accounts?.[context.AccountId ?? ""]?.nick ?? channel?.nick;
}

function identity(cfg: OpenClawConfig, id: string, accounts: readonly Identity[]): Identity {
  const entry = agentEntry(cfg, id);
  const names = [
    entry?.identity?.name ?? entry?.name ?? [],
    accounts.flatMap((account) => account.names),
    patternsOf(cfg, entry).flatMap(literalNames),
  ].flat();
  const senderIds = accounts.flatMap((account) => account.senderIds ?? []);
  return {
    id,
    names: [...new Set(names)],
    roleSummary: entry?.description ?? entry?.identity?.theme,
    ...(senderIds.length > 0 && { senderIds }),
  };
}

export function hostAgents(currentConfig: () => OpenClawConfig, registry: Registry): Agents {
  const learned = sharedAccounts(registry);
  // Addressing indexes an identity once, so an unchanged one must stay the same object.
  let cache:
    | { cfg: OpenClawConfig; changes: number; all: Identity[]; on: Map<string, Identity> }
    | undefined;

  function everywhere(cfg: OpenClawConfig, id: string): Identity {
    return identity(
      cfg,
      id,
      [...learned.byKey.values()].filter((account) => account.id === id),
    );
  }

  function current(): NonNullable<typeof cache> {
    const cfg = currentConfig();
    if (cache?.cfg !== cfg || cache.changes !== learned.changes) {
      const all = agentIds(cfg).map((id) => everywhere(cfg, id));
      cache = { cfg, changes: learned.changes, all, on: new Map() };
    }
    return cache;
  }

  /** Names add up, since one account may go by another in each server. */
  function learn(key: string, id: string, names: string[], senderIds: readonly string[]): Identity {
    const known = learned.byKey.get(key) ?? { id, names: [], senderIds: [] };
    const hasIds = senderIds.every((each) => known.senderIds?.includes(each));
    if (hasIds && names.every((name) => known.names.includes(name))) return known;
    const account = {
      id,
      names: [...new Set([...known.names, ...names])].slice(-MAX_NAMES),
      senderIds: [...new Set([...(known.senderIds ?? []), ...senderIds])],
    };
    learned.byKey.set(key, account);
    learned.changes += 1;
    return account;
  }

  return {
    all: () => current().all,
    get: (agent) =>
      current().all.find(({ id }) => id === agent) ?? everywhere(currentConfig(), agent),
    receiving(context, reading) {
      const agent = agentOf(context);
      const key = `${agent} ${channelOf(context)} ${context.AccountId}`;
      const names = [reading.self?.names ?? [], handleOf(currentConfig(), context) ?? []].flat();
      const account = learn(key, agent, names.filter(Boolean), reading.self?.ids ?? []);
      const { cfg, on } = current();
      const self = on.get(key) ?? identity(cfg, agent, [account]);
      on.set(key, self);
      if (!context.WasMentioned) return self;
      const patterns = patternsOf(cfg, agentEntry(cfg, agent));
      const matched = matchedNames(patterns, textOf(context, reading));
      return matched.length > 0 ? { ...self, names: [...self.names, ...matched] } : self;
    },
  };
}
