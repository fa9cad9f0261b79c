import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { createHome, type Home } from "./home.ts";
import { HOST, NODE_MODULES } from "./host.ts";

const CACHE = join(NODE_MODULES, ".cache/testbed-plugins");

/** A home that holds these plugins and nothing else, installed at first use. */
async function cachedHome(sources: readonly string[]): Promise<string> {
  const key = createHash("sha256")
    .update([HOST, ...sources.toSorted()].join("\n"))
    .digest("hex");
  const finished = join(CACHE, key.slice(0, 16));
  if (existsSync(finished)) return finished;
  await mkdir(CACHE, { recursive: true });
  const home = await createHome({}, CACHE);
  try {
    for (const source of sources) await home.install(source);
    await symlink(home.dir, finished);
  } catch (error) {
    await home.remove();
    // Another test may have finished the same install meanwhile.
    if (!existsSync(finished)) throw error;
  }
  return finished;
}

/**
 * Gives a new home the host's official plugins. The host trusts a channel only if its own
 * installer has recorded it, by absolute path, so the home gets a copy of the cached records.
 */
export async function addOfficialPlugins(home: Home, sources: readonly string[]): Promise<void> {
  if (sources.length === 0) return;
  const records = join(await cachedHome(sources), ".openclaw/state");
  await cp(records, join(home.stateDir, "state"), { recursive: true });
}
