import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Identity } from "../room/message.ts";
import type { Registry } from "../state/registry.ts";
import { agentOf, type InboundContext } from "./context.ts";
import { textOf } from "./message.ts";

type AgentEntry = Omit<NonNullable<NonNullable<OpenClawConfig["agents"]>["list"]>[number], "id">;

/** The gateway's agents, with the names that the host knows them by. */
export interface Agents {
  all(): readonly Identity[];
  get(agent: string): Identity;
  /** The agent that received a message. Its handle on that channel is remembered from here on. */
  receiving(context: InboundContext): Identity;
}

const nicked = z.object({ nick: z.string().optional() });
const channelNicks = nicked.extend({ accounts: z.record(z.string(), nicked).optional() });

function entriesOf(cfg: OpenClawConfig): Map<string, AgentEntry> {
  const listed = (cfg.agents?.list ?? []).map((entry) => [entry.id, entry] as const);
  const entries = new Map<string, AgentEntry>([
    ...listed,
    ...Object.entries(cfg.agents?.entries ?? {}),
  ]);
  return entries.size > 0 ? entries : new Map([["main", {}]]);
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
  // Bounded by the gateway's accounts.
  const learned = registry.slot("handles.v1", () => ({
    count: 0,
    byAgent: new Map<string, Set<string>>(),
  }));
  let cache: { cfg: OpenClawConfig; count: number; agents: Identity[] } | undefined;

  function identity(cfg: OpenClawConfig, id: string, entry?: AgentEntry): Identity {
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
      const agents = [...entriesOf(cfg)].map(([id, entry]) => identity(cfg, id, entry));
      cache = { cfg, count: learned.count, agents };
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
      const matched = matchedNames(patternsOf(cfg, entriesOf(cfg).get(agent)), textOf(context));
      return matched.length > 0 ? { ...self, names: [...self.names, ...matched] } : self;
    },
  };
}
