import { CommandError } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";

export const DISK_FULL =
  "the disk is full. Fix: Free some space on the gateway's machine, and ask again.";

/**
 * Why a job or a command cannot go ahead, with the fix. The chat is shown it. Such a job never
 * falls back to the native agent, which has neither the branch nor the sandbox.
 */
export class Refusal extends CommandError {}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** An error as the chat is told it. */
export function reasonOf(error: unknown): string {
  return hasCode(error, "ENOSPC", "EDQUOT") ? DISK_FULL : messageOf(error);
}
