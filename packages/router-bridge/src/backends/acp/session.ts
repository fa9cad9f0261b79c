import { setImmediate as nextTurn } from "node:timers/promises";
import type { NewSessionResponse } from "@agentclientprotocol/sdk";
import type { Connection } from "./connection.ts";

/** The mode in which Claude's agent asks. It starts in one that writes without asking. */
const ASKING_MODE = "default";

/** An agent's process, with the one session that it serves. */
export interface Session {
  readonly connection: Connection;
  readonly id: string;
  readonly agentName: string | undefined;
  readonly takesImages: boolean;
  /** It remembers earlier tasks. */
  hasHistory: boolean;
  /** Its cost so far. Unknown after a load, until the agent next reports it. */
  spentUsd: number | undefined;
}

interface Wanted {
  readonly cwd: string;
  readonly mode: string | undefined;
  /** A session to load. When the agent cannot, a new one is made. */
  readonly resume: string | undefined;
}

export async function openSession(connection: Connection, wanted: Wanted): Promise<Session> {
  const { agent } = connection;
  const { name, canLoad, takesImages } = await connection.initialize();
  const place = { cwd: wanted.cwd, mcpServers: [] };

  async function load(sessionId: string): Promise<NewSessionResponse> {
    const loaded = await agent.request("session/load", { ...place, sessionId });
    // Lets the replayed history pass while nobody listens.
    await nextTurn();
    return { ...loaded, sessionId };
  }

  const loaded =
    canLoad && wanted.resume ? await load(wanted.resume).catch(() => undefined) : undefined;
  const { sessionId, modes }: NewSessionResponse =
    loaded ?? (await agent.request("session/new", place));
  const modeId = wanted.mode ?? modes?.availableModes.find(({ id }) => id === ASKING_MODE)?.id;
  if (modeId !== undefined) await agent.request("session/set_mode", { sessionId, modeId });
  return {
    connection,
    id: sessionId,
    agentName: name,
    takesImages,
    hasHistory: loaded !== undefined,
    spentUsd: loaded ? undefined : 0,
  };
}
