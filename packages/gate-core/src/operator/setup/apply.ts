import { CommandError } from "../../gate/command.ts";
import { type ConfigChange, formatPath, valueAt, withChanges } from "../../model/config-change.ts";
import { messageOf } from "../../model/failure.ts";
import { UsageError } from "../flags.ts";
import { printable } from "../wording.ts";
import { keepComments } from "./comments.ts";
import type { ConfigFile, SetupHost, Uptake } from "./host.ts";
import type { SetupFlags } from "./options.ts";

function describeChanges(file: ConfigFile, changes: readonly ConfigChange[]): string[] {
  return changes.flatMap(({ path, value, why }, at) => {
    const before = valueAt(withChanges(file.written, changes.slice(0, at)), path);
    const was = before === undefined ? "" : ` (was ${JSON.stringify(before)})`;
    const line = `    ${formatPath(path)}: ${JSON.stringify(value) ?? "removed"}${was}`;
    return [...(why === changes[at - 1]?.why ? [] : [`- ${why}`]), line].map(printable);
  });
}

/** Shows the changes, and asks. False if they are not to be made; it throws if they cannot be. */
export async function agree(
  host: SetupHost,
  file: ConfigFile,
  changes: readonly ConfigChange[],
  flags: Pick<SetupFlags, "yes" | "dry-run">,
): Promise<boolean> {
  host.print([`Changes to ${file.path}:`, ...describeChanges(file, changes)]);
  const obstacle = file.obstacle(changes);
  if (obstacle !== undefined) throw new CommandError(obstacle);
  if (file.hasComments) {
    host.print(["OpenClaw saves this file without its comments, so a copy is kept beside it."]);
  }
  if (flags["dry-run"]) return false;
  if (flags.yes) return true;
  if (host.prompter) return host.prompter.confirm({ message: "Make these changes?" });
  throw new UsageError("There is no terminal to ask in. To agree beforehand, add --yes.");
}

const RESTART = "openclaw gateway restart";
const SAVED: Record<Uptake, string> = {
  live: "Saved, and the gateway has taken it up.",
  stale: `Saved, but the gateway has not taken it up. Run: ${RESTART}`,
  unknown: `Saved. It applies once OpenClaw starts. Only if that is running already, restart it: ${RESTART}`,
};

export async function write(
  host: SetupHost,
  file: ConfigFile,
  ...what: Parameters<ConfigFile["write"]>
): Promise<void> {
  const copy = await keepComments(file);
  if (copy) host.print([`The file with your comments is ${copy}`]);
  host.print(["Saving. A running gateway takes a moment to follow."]);
  try {
    host.print([SAVED[await file.write(...what)]]);
  } catch (error) {
    const message = `OpenClaw could not save the changes: ${messageOf(error)}\nRun this command again to make those that are missing.`;
    throw new Error(message, { cause: error });
  }
}
