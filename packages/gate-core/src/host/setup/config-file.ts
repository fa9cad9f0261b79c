import { accessSync, constants, lstatSync } from "node:fs";
import { dirname } from "node:path";
import { env } from "node:process";
import { CommandError } from "../../gate/command.ts";
import {
  type ConfigChange,
  type ConfigPath,
  formatPath,
  isTree,
  treeAt,
  valueAt,
  withChanges,
} from "../../model/config-change.ts";
import type { ConfigFile } from "../../operator/setup/host.ts";
import { configSdk } from "../kept-sdk.ts";
import { canWatchGateway, saveAndAwaitReload } from "./reload.ts";

const INCLUDE = "$include";
const BY_HAND = "make the changes above by hand";
const STRINGS = /"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|(\/[/*])/gu;

function holdsInclude(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return INCLUDE in value || Object.values(value).some(holdsInclude);
}

/** The host can write into one included file at a time, and setup's changes belong together. */
function includeOn(parsed: unknown, path: ConfigPath): string | undefined {
  const above = path.findIndex((_, depth) => INCLUDE in treeAt(parsed, path.slice(0, depth)));
  if (above < 0 && !holdsInclude(valueAt(parsed, path))) return undefined;
  const part = formatPath(above < 0 ? path : path.slice(0, above)) || "The config";
  return `${part} comes from another file, through ${INCLUDE}, and setup edits only openclaw.json. In that file, ${BY_HAND}.`;
}

function mayWrite(path: string): boolean {
  try {
    for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The host replaces the file with a new one, which would override a link or a write protection. */
function fileObstacle(path: string): string | undefined {
  const lock = ["OPENCLAW_CONFIG_READONLY", "OPENCLAW_NIX_MODE"].find((name) => env[name] === "1");
  if (lock) return `${lock} makes the config read-only. Where it comes from, ${BY_HAND}.`;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) {
    return `${path} is a link, which saving would replace. Point OPENCLAW_CONFIG_PATH at the real file, or ${BY_HAND}.`;
  }
  if (!stats || ((stats.mode & constants.S_IWUSR) !== 0 && mayWrite(path))) return undefined;
  return `${path} is read-only. Allow writing to it, or ${BY_HAND}.`;
}

/**
 * A running gateway restarts its channels once for the plugins and once for the channels. In one
 * reload the second can stop an account that is still starting, which then fails every message.
 */
function apart(changes: readonly ConfigChange[], first: "plugins" | "channels"): ConfigChange[][] {
  const isForPlugins = ({ path: [root] }: ConfigChange): boolean =>
    root === "plugins" || root === "models";
  const batches = [changes.filter(isForPlugins), changes.filter((change) => !isForPlugins(change))];
  return (first === "plugins" ? batches : batches.toReversed()).filter((batch) => batch.length > 0);
}

function changeInPlace(draft: object, changes: readonly ConfigChange[]): void {
  const changed = withChanges(treeAt(draft, []), changes);
  for (const key of Object.keys(draft)) Reflect.deleteProperty(draft, key);
  Object.assign(draft, structuredClone(changed));
}

export interface HostConfigFile extends ConfigFile {
  /** Like `write`, but from within the gateway, which cannot wait for itself. */
  save(changes: readonly ConfigChange[]): Promise<void>;
}

export async function readConfigFile(): Promise<HostConfigFile> {
  const sdk = await configSdk();
  const { snapshot } = await sdk.readConfigFileSnapshotForWrite();
  const { path, parsed, raw, hash, issues } = snapshot;
  if (!snapshot.valid) {
    const found = issues.map((issue) => `  ${issue.path}: ${issue.message}`);
    throw new CommandError(
      [`${path} is not valid. Mend it first, with openclaw doctor:`, ...found].join("\n"),
    );
  }
  // With `${VARIABLES}` as they are written, so that none is shown or saved as its value.
  const written: unknown = snapshot.authoredConfig ?? snapshot.sourceConfig;
  let baseHash = hash;
  async function save(batch: readonly ConfigChange[]): Promise<void> {
    const { persistedHash } = await sdk.mutateConfigFile({
      baseHash,
      afterWrite: { mode: "auto" },
      mutate: (draft) => changeInPlace(draft, batch),
    });
    baseHash = persistedHash ?? undefined;
  }
  return {
    path,
    save,
    written: isTree(written) ? written : {},
    running: treeAt(snapshot, ["runtimeConfig"]),
    hasComments: [...(raw ?? "").matchAll(STRINGS)].some(([, comment]) => comment),
    obstacle: (changes) =>
      fileObstacle(path) ?? changes.map((change) => includeOn(parsed, change.path)).find(Boolean),
    async write(changes, first) {
      const { mode, reload } = snapshot.runtimeConfig.gateway ?? {};
      const isWatched = mode === "local" && reload?.mode !== "off" && (await canWatchGateway());
      if (!isWatched) return save(changes).then(() => "unknown");
      let isLive = true;
      for (const batch of apart(changes, first)) {
        if (isLive) isLive = await saveAndAwaitReload(() => save(batch));
        else await save(batch);
      }
      return isLive ? "live" : "stale";
    },
  };
}
