/** Something that the user can put right. Its message names the cause and the fix. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
