import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";

/** The host calls this module private and ships no types for it. */
const MODULE = "openclaw/plugin-sdk/session-transcript-runtime";

const hostModule = z.object({
  appendSessionTranscriptMessageByIdentity: z.custom<(params: object) => Promise<unknown>>(
    (value) => typeof value === "function",
  ),
});

/**
 * Adds a message to a session's history, where the agent's next turn finds it. Throws where it cannot.
 *
 * Without it, the turn for a line that a stop interrupted can only ask for that line again. The
 * public way, a note for the next turn, is no use here: the host deletes those as it stops.
 */
export async function addToHistory(
  config: OpenClawConfig,
  { agent: agentId, sessionKey, text }: { agent: string; sessionKey: string; text: string },
): Promise<void> {
  const { getSessionEntry, resolveStorePath } =
    await import("openclaw/plugin-sdk/session-store-runtime");
  const storePath = resolveStorePath(config.session?.store, { agentId });
  const session = { agentId, sessionKey, storePath };
  const sessionId = getSessionEntry(session)?.sessionId;
  if (!sessionId) throw new RangeError("The host has not stored that session.");
  const message = { role: "user", content: [{ type: "text", text }], timestamp: Date.now() };
  const sdk = hostModule.parse(await import(MODULE));
  await sdk.appendSessionTranscriptMessageByIdentity({ ...session, sessionId, config, message });
}
