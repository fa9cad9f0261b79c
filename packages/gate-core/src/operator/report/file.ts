import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { CommandError } from "../../gate/command.ts";
import { messageOf } from "../../model/failure.ts";

/** How every report begins, those of earlier releases too. */
const OWN_START =
  /^<!doctype html>\s*<html lang="en">\s*<head>\s*<meta charset="utf-8" \/>\s*<meta http-equiv="Content-Security-Policy"[^>]*>\s*<meta name="viewport"[^>]*>\s*<title>[^<]* report<\/title>/u;
const START_BYTES = 1024;

function onDisk<Value>(path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const cause = messageOf(error);
    throw new CommandError(`${path}: it cannot be written (${cause}). Check the folder.`);
  }
}

function isFree(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats === undefined;
  const [file, start] = [openSync(path, "r"), Buffer.alloc(START_BYTES)];
  try {
    return readSync(file, start) === 0 || OWN_START.test(start.toString());
  } finally {
    closeSync(file);
  }
}

/** Throws unless a report can go there and replace nothing but a report. `flag` is how the path is given. */
export function checkReport(path: string, flag: string): void {
  if (!onDisk(path, () => isFree(path))) {
    throw new CommandError(
      `${path} exists and is not a report, so it was left as it is. Give ${flag} the name of a new file, such as ${flag} new-report.html.`,
    );
  }
  onDisk(path, () =>
    accessSync(statSync(path, { throwIfNoEntry: false }) ? path : dirname(path), constants.W_OK),
  );
}

export function writeReport(path: string, page: string, flag: string): void {
  checkReport(path, flag);
  onDisk(path, () => writeFileSync(path, page, { mode: 0o600 }));
}
