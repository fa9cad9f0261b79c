import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { type ConfigTree, listAt, valueAt } from "../../model/config-change.ts";
import { readVersionedFile, writeVersionedFile } from "../../store/versioned-file.ts";

/** It marks a gate's folder as a room gate's, since the host's config does not say which plugins are. */
const MARK = "room-gate.json";
const mark = z.object({
  version: z.literal(1),
  /** The entry of `plugins.load.paths` that it was loaded from. */
  loadPath: z.string().optional(),
});

export interface KnownRoomGate {
  readonly id: string;
  readonly stateDir: string;
  readonly loadPath?: string;
}

function holdsPlugin(path: string, id: string): boolean {
  const manifest = join(path.replace(/^~(?=[/\\])/u, homedir), "openclaw.plugin.json");
  try {
    return valueAt(JSON.parse(readFileSync(manifest, "utf8")), ["id"]) === id;
  } catch {
    return false;
  }
}

const loadPaths = (config: ConfigTree): string[] =>
  listAt(config, ["plugins", "load", "paths"]).map(String);

export function markRoomGate(config: ConfigTree, id: string, stateDir: string): void {
  const loadPath = loadPaths(config).find((path) => holdsPlugin(path, id));
  const { value } = readVersionedFile(join(stateDir, MARK), mark);
  const now: z.output<typeof mark> = { version: 1, loadPath };
  if (!value || value.loadPath !== loadPath) writeVersionedFile(join(stateDir, MARK), now);
}

/** Every room gate that has run here. `root` holds the gates' folders. */
export function knownRoomGates(root: string): KnownRoomGate[] {
  return (existsSync(root) ? readdirSync(root) : []).flatMap((id) => {
    const stateDir = join(root, id);
    const { value } = readVersionedFile(join(stateDir, MARK), mark);
    return value ? [{ id, stateDir, loadPath: value.loadPath }] : [];
  });
}

/** Whether the operator has disabled the gate or taken it out. One that merely fails to load is still wanted. */
export function isRemoved(config: ConfigTree, { id, loadPath }: KnownRoomGate): boolean {
  const at = (...path: string[]): unknown => valueAt(config, ["plugins", ...path]);
  const allowed = listAt(config, ["plugins", "allow"]);
  const isDisabled =
    at("enabled") === false ||
    at("entries", id, "enabled") === false ||
    listAt(config, ["plugins", "deny"]).includes(id) ||
    (allowed.length > 0 && !allowed.includes(id));
  // A gate that was installed stays so without an entry, and uninstalling leaves it disabled.
  const isGone =
    loadPath !== undefined &&
    !loadPaths(config).some((path) => path === loadPath || holdsPlugin(path, id));
  return isDisabled || isGone;
}
