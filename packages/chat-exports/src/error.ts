/** An export that cannot be read at all. Its message names the file, the cause and the fix. */
export class ExportError extends Error {
  override readonly name = "ExportError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
