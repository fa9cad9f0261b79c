import {
  type ConfigChange,
  type ConfigTree,
  setCommand,
  valueAt,
} from "../../model/config-change.ts";
import type { MadeChange } from "./record.ts";

/** The value with which a room needs a tag. On Matrix, `autoReply` overrules `requireMention`. */
const TAG_NEEDED = new Map([
  ["requireMention", true],
  ["autoReply", false],
]);

function tagNeeded({ path }: MadeChange): boolean | undefined {
  return path[0] === "channels" ? TAG_NEEDED.get(path.at(-1) ?? "") : undefined;
}

/** The last change to each room's switch, where the config still has it. */
function standing(config: ConfigTree, record: readonly MadeChange[]): MadeChange[] {
  const latest = new Map(record.map((made) => [JSON.stringify(made.path), made]));
  return [...latest.values()].filter(
    (made) => tagNeeded(made) !== undefined && valueAt(config, made.path) === made.after,
  );
}

/**
 * What makes the rooms that setup opened need a tag again. It writes the value out, since without
 * the key a room would follow its channel, which may need none.
 */
export function closings(config: ConfigTree, record: readonly MadeChange[]): ConfigChange[] {
  const why = "Let the agent answer only when it is tagged.";
  return standing(config, record)
    .filter((made) => made.after !== tagNeeded(made))
    .map((made) => ({ path: made.path, value: tagNeeded(made), why }));
}

/** The record once those are saved. `--undo` still works, and a later edit is the operator's own. */
export function afterClosing(config: ConfigTree, record: readonly MadeChange[]): MadeChange[] {
  const closed = standing(config, record);
  return record.map((made) => (closed.includes(made) ? { ...made, after: tagNeeded(made) } : made));
}

/** Whether a room has needed a tag ever since its gate was removed. */
export function hasClosedRoom(config: ConfigTree, record: readonly MadeChange[]): boolean {
  return standing(config, record).some((made) => made.after === tagNeeded(made));
}

/** They are OpenClaw's own, so they work once the plugin is gone. */
export function asCommands(changes: readonly Pick<ConfigChange, "path" | "value">[]): string[] {
  return [...new Set(changes.map(({ path, value }) => setCommand(path, value)))];
}
