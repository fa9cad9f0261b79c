import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CommandError } from "../../gate/command.ts";
import { messageOf } from "../../model/failure.ts";
import type { renderReplayReport } from "../report/replay-report.ts";

/** A report's decisions are held in memory until it is written. */
const MAX_MESSAGES = 500_000;

function onDisk(path: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    const cause = messageOf(error);
    throw new CommandError(`${path}: it cannot be written (${cause}). Check the folder.`);
  }
}

/** For the start of a replay, before any time or money is spent. */
export function checkReport(path: string, messages: number): void {
  const tooMany = `A report holds up to ${MAX_MESSAGES} messages. Replay fewer files at once.`;
  if (messages > MAX_MESSAGES) throw new CommandError(tooMany);
  onDisk(path, () => accessSync(dirname(path), constants.W_OK));
}

export async function writeReport(
  path: string,
  ...replay: Parameters<typeof renderReplayReport>
): Promise<void> {
  const page = await (await import("../report/replay-report.ts")).renderReplayReport(...replay);
  onDisk(path, () => writeFileSync(path, page, { mode: 0o600 }));
}
