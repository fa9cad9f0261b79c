import { messageOf } from "../../model/failure.ts";

/** Why the ledger cannot be used. No message is affected by it. */
export interface LedgerProblem {
  readonly kind: "locked" | "full" | "damaged" | "newer" | "unusable";
  readonly detail: string;
  readonly fix: string;
}

/** A fault of the file, as against one in the code that reads it. */
export class LedgerError extends Error {
  override readonly name = "LedgerError";
  readonly kind: LedgerProblem["kind"];

  constructor(message: string, kind: LedgerProblem["kind"] = "unusable") {
    super(message);
    this.kind = kind;
  }
}

export function problemOf(error: unknown, path: string): LedgerProblem {
  const isFull = error instanceof Error && "code" in error && error.code === "ENOSPC";
  const kind = error instanceof LedgerError ? error.kind : isFull ? "full" : "unusable";
  const fixes: Record<LedgerProblem["kind"], string> = {
    locked: `Close the program that holds ${path} open for writing.`,
    full: `Free some space on the disk that holds ${path}, or lower ledger.maxMegabytes.`,
    damaged: `Move ${path} away and restart the gateway, which then starts a new one.`,
    newer: `Update the plugin, or move ${path} away to start a new one.`,
    unusable: `Check that the gateway's user may write ${path}, and that its disk has space.`,
  };
  return { kind, detail: `The ledger cannot be used: ${messageOf(error)}.`, fix: fixes[kind] };
}
