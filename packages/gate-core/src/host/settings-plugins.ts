import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";

/** A field of a JSON file. Nothing where a folder is no plugin, which is the host's to report. */
async function fieldOf(path: string, field: string): Promise<string | undefined> {
  try {
    const text = new TextDecoder().decode(await readFile(path));
    return z.object({ [field]: z.string() }).parse(JSON.parse(text))[field];
  } catch {
    return undefined;
  }
}

/** Folders that hold another package with this plugin's id, as one that it replaces may have. */
export async function findNamesakes(
  api: OpenClawPluginApi,
  cfg: OpenClawConfig,
): Promise<string[]> {
  const extensions = join(api.runtime.state.resolveStateDir(), "extensions");
  const installed = await readdir(extensions).catch(() => []);
  const folders = [
    ...installed.map((name) => join(extensions, name)),
    ...(cfg.plugins?.load?.paths ?? []).map((path) => path.replace(/^~(?=[/\\])/u, homedir)),
  ];
  const packageOf = (folder: string): Promise<string | undefined> =>
    fieldOf(join(folder, "package.json"), "name");
  const own = api.rootDir && (await packageOf(api.rootDir));
  const namesakes: string[] = [];
  for (const folder of own ? new Set(folders) : []) {
    const id = await fieldOf(join(folder, "openclaw.plugin.json"), "id");
    if (id === api.id && (await packageOf(folder)) !== own) namesakes.push(folder);
  }
  return namesakes;
}
