import { hash, randomUUID } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { readVersionedFile, writeVersionedFile } from "../versioned-file.ts";

/** A shorter hash was made with a salt that was never stored, and can be traced to nobody. */
export const SENDER_HASH_LENGTH = 12;
const UNTRACEABLE_LENGTH = 8;

const saltFile = z.object({ version: z.literal(1), salt: z.string() });

const saltPath = (stateDir: string): string => join(stateDir, "salt.json");

function storedSalt(stateDir: string): string {
  const known = readVersionedFile(saltPath(stateDir), saltFile).value;
  const file = known ?? { version: 1, salt: randomUUID() };
  if (!known) writeVersionedFile(saltPath(stateDir), file);
  return file.salt;
}

/** How the ledger knows a sender. The salt lies beside it, so that `forget` can find their rows. */
export function senderHashes(stateDir?: string): (channel: string, senderId: string) => string {
  let salt: { value: string; length: number } | undefined;
  function load(): NonNullable<typeof salt> {
    try {
      if (stateDir) return { value: storedSalt(stateDir), length: SENDER_HASH_LENGTH };
    } catch {
      // The ledger's own write fails too, and reports it.
    }
    return { value: randomUUID(), length: UNTRACEABLE_LENGTH };
  }
  return (channel, senderId) => {
    const { value, length } = (salt ??= load());
    return hash("sha256", `${value} ${channel} ${senderId.toLowerCase()}`, "base64url").slice(
      0,
      length,
    );
  };
}
