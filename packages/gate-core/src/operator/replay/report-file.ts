import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CommandError } from "../../gate/command.ts";
import { messageOf } from "../../model/failure.ts";
import type { Replayed } from "./summary/summary.ts";

function onDisk(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    const cause = messageOf(error);
    throw new CommandError(`${path}: it cannot be written (${cause}). Check the folder.`);
  }
}

/** For the start of a replay, before any time or money is spent. */
export function checkReport(path: string): void {
  onDisk(path, () => accessSync(dirname(path), constants.W_OK));
}

export async function writeReport(path: string, replayed: Replayed): Promise<void> {
  // The charting library is large, and a replay without a page has no need of it.
  const page = (await import("./page.ts")).renderReplayPage(replayed);
  onDisk(path, () => writeFileSync(path, page, { mode: 0o600 }));
}
