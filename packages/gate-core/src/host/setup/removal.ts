import { mentionSettings } from "../../channels/gating.ts";
import { type ConfigTree, formatPath, valueAt, withChanges } from "../../model/config-change.ts";
import { messageOf } from "../../model/failure.ts";
import type { Log } from "../../model/log.ts";
import { keepComments } from "../../operator/setup/comments.ts";
import { afterClosing, asCommands, closings } from "../../operator/setup/opened-rooms.ts";
import { readRecord, writeRecord } from "../../operator/setup/record.ts";
import type { HostConfigFile } from "./config-file.ts";
import { isRemoved, knownRoomGates } from "./room-gates.ts";

/** A save fails if somebody else's came between it and the reading. */
const TRIES = 3;

export interface Removal {
  readonly id: string;
  /** The folder that holds each gate's own. */
  readonly root: string;
  readonly log: Log;
  readConfig(): Promise<HostConfigFile>;
  /** The room gates that go on running, whatever the config seems to say of them. */
  running(): readonly string[];
}

function warnOfOpenRooms(config: ConfigTree, log: Log, cause: string): void {
  const paths = mentionSettings(valueAt(config, ["channels"]), false);
  const commands = asCommands(paths.map((path) => ({ path: ["channels", ...path], value: true })));
  if (commands.length === 0) return;
  log.warn(
    `is disabled or uninstalled, and the agent now answers everything in some groups. ${cause} To have it answer only when tagged, run: ${commands.join(" && ")}`,
  );
}

async function closeRooms(removal: Removal, file: HostConfigFile): Promise<void> {
  const { id, root, log } = removal;
  const gates = knownRoomGates(root);
  const wanted = gates.filter((gate) => !isRemoved(file.running, gate)).map((gate) => gate.id);
  const left = [...new Set([...wanted, ...removal.running()])];
  if (left.includes(id)) return;
  if (left.length > 0) {
    log.info(
      `is disabled or uninstalled. Your groups stay as they are, because ${left.join(" and ")} is still enabled. Wherever that is off or in shadow, the agent answers everything.`,
    );
    return;
  }
  // The gate that opened a room may have gone long before this one.
  const records = gates.map(({ stateDir }) => ({ stateDir, record: readRecord(stateDir) }));
  const changes = records.flatMap(({ record }) => closings(file.written, record));
  if (changes.length > 0) {
    if (file.obstacle(changes) !== undefined)
      return warnOfOpenRooms(
        file.written,
        log,
        "The config is read-only, or lies in another file.",
      );
    const copy = await keepComments(file);
    await file.save(changes);
    for (const { stateDir, record } of records)
      if (record.length > 0) writeRecord(stateDir, afterClosing(file.written, record));
    const paths = new Set(changes.map(({ path }) => formatPath(path)));
    log.info(
      `is disabled or uninstalled, so the agent again answers only when tagged. Put back: ${[...paths].join(", ")}.${copy ? ` The config with your comments is ${copy}` : ""}`,
    );
  }
  const cause = "Setup did not open those, so they were left alone.";
  warnOfOpenRooms(withChanges(file.written, changes), log, cause);
}

/** Once the config shows no room gate left, the rooms that setup opened need a tag again. It never throws. */
export async function closeRoomsIfRemoved(removal: Removal): Promise<void> {
  for (let tries = 1; tries <= TRIES; tries++) {
    let file: HostConfigFile | undefined;
    try {
      return await closeRooms(removal, (file = await removal.readConfig()));
    } catch (error) {
      if (tries < TRIES) continue;
      const cause = `It could not put requireMention back (${messageOf(error)}).`;
      if (file) warnOfOpenRooms(file.written, removal.log, cause);
      else removal.log.warn(`could not see whether it was removed: ${messageOf(error)}`);
    }
  }
}
