/**
 * Resolves to a test of whether a session has a turn under way. The host calls `agent-harness`
 * experimental. Without it every session counts as idle, and a held line that comes back during a
 * turn keeps the chat's later lines waiting.
 */
export async function busyCheck(): Promise<(sessionKey: string) => boolean> {
  const sdk = await import("openclaw/plugin-sdk/agent-harness").catch(() => undefined);
  return (sessionKey) => sdk?.resolveActiveEmbeddedRunSessionId?.(sessionKey) !== undefined;
}
