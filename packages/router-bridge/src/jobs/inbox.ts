import { hash } from "node:crypto";
import { copyFile, mkdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Place, roomKey } from "@openclaw-gates/gate-core";
import type { Attachment } from "@openclaw-gates/gate-core/internal";

const MAX_FILES = 10;
const MAX_MEGABYTES = 20;

function inboxPath(folder: string, place: Place): string {
  return join(folder, "inbox", hash("sha256", roomKey(place)).slice(0, 12));
}

/** Where a conversation's attachments lie while a job runs. A sandbox sees no other of the host's files. */
export async function inboxOf(folder: string, place: Place): Promise<string> {
  const inbox = inboxPath(folder, place);
  await mkdir(inbox, { recursive: true, mode: 0o700 });
  return inbox;
}

/** Removes the copies that a crash has left of a job's files. */
export function dropCopies(folder: string, job: { id: string; place: Place }): Promise<void> {
  return rm(join(inboxPath(folder, job.place), job.id), { recursive: true, force: true });
}

/** Copies the files for one job, runs it, and removes them again. */
export async function withCopies<Value>(
  folder: string,
  attachments: readonly Attachment[],
  use: (copies: readonly Attachment[]) => Promise<Value>,
): Promise<Value> {
  if (attachments.length === 0) return use([]);
  const sizes = await Promise.all(attachments.map(async ({ path }) => (await stat(path)).size));
  if (attachments.length > MAX_FILES || sizes.some((size) => size > MAX_MEGABYTES * 2 ** 20)) {
    throw new Error(
      `a job takes up to ${MAX_FILES} files of ${MAX_MEGABYTES} MB. Fix: Send fewer or smaller ones.`,
    );
  }
  try {
    await mkdir(folder);
    const copies = attachments.map(async (file, at) => {
      const name = basename(file.name ?? file.path)
        .replace(/[^\p{L}\p{N}._-]+/gu, "_")
        .slice(-60);
      const path = join(folder, `${at + 1}-${name}`);
      await copyFile(file.path, path);
      return { ...file, name, path };
    });
    return await use(await Promise.all(copies));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
