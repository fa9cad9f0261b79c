import { messageOf } from "../../model/failure.ts";
import { DatabaseError, SQLITE_CORRUPT } from "./database.ts";

export class NewerFormatError extends Error {
  override readonly name = "NewerFormatError";

  constructor(version: number) {
    super(`it has format ${version}, from a later release`);
  }
}

/** Why the ledger cannot be used. No message is affected by it. */
export interface LedgerProblem {
  readonly kind: "locked" | "full" | "damaged" | "newer" | "unusable";
  readonly detail: string;
  readonly fix: string;
}

/** https://sqlite.org/rescode.html */
const KINDS: Readonly<Record<number, LedgerProblem["kind"]>> = {
  5: "locked",
  6: "locked",
  [SQLITE_CORRUPT]: "damaged",
  13: "full",
  26: "damaged",
};

function kindOf(error: unknown): LedgerProblem["kind"] {
  if (error instanceof NewerFormatError) return "newer";
  if (error instanceof DatabaseError) return KINDS[error.resultCode ?? 0] ?? "unusable";
  return error instanceof Error && "code" in error && error.code === "ENOSPC" ? "full" : "unusable";
}

export function problemOf(error: unknown, path: string): LedgerProblem {
  const kind = kindOf(error);
  const fixes: Record<LedgerProblem["kind"], string> = {
    locked: `Close the program that holds ${path} open for writing.`,
    full: `Free some space on the disk that holds ${path}, or lower ledger.maxMegabytes.`,
    damaged: `Move ${path} away and restart the gateway, which then starts a new one.`,
    newer: `Update the plugin, or move ${path} away to start a new one.`,
    unusable: `Check that the gateway's user may write ${path}, and that its disk has space.`,
  };
  return { kind, detail: `The ledger cannot be used: ${messageOf(error)}.`, fix: fixes[kind] };
}
