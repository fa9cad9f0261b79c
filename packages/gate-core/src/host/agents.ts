import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Identity } from "../model/message.ts";
import { type AgentEntry, agentEntry } from "./api.ts";
import { type Registry, sharedValue } from "../store/registry.ts";
import { agentOf, type InboundContext } from "../channels/context.ts";
import { textOf } from "../channels/message.ts";

/** The gateway's agents, with the names that the host knows them by. */
export interface Agents {
  all(): readonly Identity[];
  get(agent: string): Identity;
  /** The agent that received a message. Its handle on that channel is remembered from here on. */
  receiving(context: InboundContext): Identity;
}

const nicked = z.object({ nick: z.string().optional() });
const channelNicks = nicked.extend({ accounts: z.record(z.string(), nicked).optional() });

const sharedHandles = sharedValue(
  { name: "handles", version: 1, bound: "the gateway's accounts" },
  () => ({ count: 0, byAgent: new Map<string, Set<string>>() }),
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

export function hostAgents(currentConfig: () => OpenClawConfig, registry: Registry): Agents {
  const learned = sharedHandles(registry);
  let cache: { cfg: OpenClawConfig; count: number; agents: Identity[] } | undefined;

  function identity(cfg: OpenClawConfig, id: string): Identity {
    const entry = agentEntry(cfg, id);
    const names = [
      entry?.identity?.name ?? entry?.name ?? [],
      [...(learned.byAgent.get(id) ?? [])],
      patternsOf(cfg, entry).flatMap(literalNames),
    ].flat();
    const roleSummary = entry?.description ?? entry?.identity?.theme;
    return { id, names: [...new Set(names)], roleSummary };
  }

  function all(): Identity[] {
    const cfg = currentConfig();
    if (cache?.cfg !== cfg || cache.count !== learned.count) {
      cache = { cfg, count: learned.count, agents: agentIds(cfg).map((id) => identity(cfg, id)) };
    }
    return cache.agents;
  }

  const get = (agent: string): Identity =>
    all().find(({ id }) => id === agent) ?? identity(currentConfig(), agent);

  return {
    all,
    get,
    receiving(context) {
      const cfg = currentConfig();
      const agent = agentOf(context);
      const handle = handleOf(cfg, context);
      const handles = learned.byAgent.get(agent) ?? new Set();
      if (handle && !handles.has(handle)) {
        learned.byAgent.set(agent, handles.add(handle));
        learned.count += 1;
      }
      const self = get(agent);
      if (!context.WasMentioned) return self;
      const matched = matchedNames(patternsOf(cfg, agentEntry(cfg, agent)), textOf(context));
      return matched.length > 0 ? { ...self, names: [...self.names, ...matched] } : self;
    },
  };
}
