import { setImmediate as nextTurn } from "node:timers/promises";
import type { NewSessionResponse } from "@agentclientprotocol/sdk";
import type { Started } from "./agent.ts";
import { chooseMode, type Rules, sessionMeta } from "./policy.ts";

/** An agent's process, with the one session that it serves. */
export interface Session extends Started {
  readonly id: string;
  /** It remembers earlier tasks. */
  hasHistory: boolean;
  /** Its cost so far. Unknown after a load, until the agent next reports it. */
  spentUsd: number | undefined;
}

interface Wanted {
  readonly cwd: string;
  readonly rules: Rules;
  /** A session to load. When the agent cannot, a new one is made. */
  readonly resume?: string;
}

export async function openSession(started: Started, wanted: Wanted): Promise<Session> {
  const { agent } = started.connection;
  const place = { cwd: wanted.cwd, mcpServers: [], _meta: sessionMeta(wanted.rules) };

  async function load(sessionId: string): Promise<NewSessionResponse> {
    const loaded = await agent.request("session/load", { ...place, sessionId });
    // Lets the replayed history pass while nobody listens.
    await nextTurn();
    return { ...loaded, sessionId };
  }

  const loaded =
    started.canLoad && wanted.resume ? await load(wanted.resume).catch(() => undefined) : undefined;
  const { sessionId, modes }: NewSessionResponse =
    loaded ?? (await agent.request("session/new", place));
  const { modeId, asks } = chooseMode(wanted.rules, modes);
  if (modeId !== undefined) await agent.request("session/set_mode", { sessionId, modeId });
  return {
    ...started,
    id: sessionId,
    asks: asks || started.asks,
    hasHistory: loaded !== undefined,
    spentUsd: loaded ? undefined : 0,
  };
}
