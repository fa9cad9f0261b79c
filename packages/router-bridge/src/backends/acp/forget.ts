import { messageOf } from "@openclaw-gates/gate-core/internal";
import type { BackendOptions } from "../backend.ts";
import { agentStarter } from "./agent.ts";
import type { StoredSession } from "./session-ids.ts";
import { deleteTranscripts } from "./transcripts.ts";

/** Asks one agent to delete its sessions, if it offers that. */
async function askToDelete(
  options: BackendOptions,
  harnessId: string,
  ids: readonly string[],
): Promise<void> {
  const harness = options.config.harnesses[harnessId];
  if (!harness) return;
  // It gets no prompt, so there is nothing for a policy to hold.
  const start = agentStarter(options, harness, {
    policy: "approve-all",
    harnessId,
    mode: undefined,
  });
  await start(await options.sandbox.trial(), async ({ connection, launch, canDelete }) => {
    for (const sessionId of canDelete ? ids : []) {
      await connection.agent.request("session/delete", { sessionId }).catch(() => undefined);
    }
    await connection.leave();
    launch.cleanUp?.();
  });
}

/** Deletes what the agents keep of these sessions. One that the config names is the owner's own, and stays. */
export async function deleteSessions(
  options: BackendOptions,
  sessions: readonly StoredSession[],
): Promise<void> {
  const { config, stateDir, log } = options;
  const ours = sessions.filter(({ id }) => id !== config.acpSessionKey);
  for (const [harnessId, group] of Map.groupBy(ours, (session) => session.harnessId)) {
    const env = { ...options.env, ...config.harnesses[harnessId]?.env };
    const unfound = group.map(({ id }) => id).filter((id) => !deleteTranscripts(id, env, stateDir));
    if (unfound.length === 0) continue;
    await askToDelete(options, harnessId, unfound).catch((error: unknown) => {
      log.warn(`could not ask ${harnessId} to delete its sessions: ${messageOf(error)}`);
    });
  }
}
