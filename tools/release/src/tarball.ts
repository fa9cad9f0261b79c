import { cp, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { existsSync } from "node:fs";
import { METAFILE, NOTICES } from "./notices.ts";
import { inScratchFolder, run } from "./support.ts";
import {
  CORE,
  folderOf,
  type PackageId,
  type PackageJson,
  READER,
  readPackageJson,
  ROOT,
  tarballOf,
} from "./workspace.ts";

const MAX_BYTES = 40_000_000;

/**
 * The host runs `npm install` on a plugin from git, and npm would look up each dev dependency.
 * Provenance needs `repository`, which only the publishing workflow knows.
 */
export function publishedPackageJson(
  source: PackageJson,
  id: PackageId,
  env: NodeJS.ProcessEnv,
): object {
  const { exports = source["exports"], ...publishConfig } = source.publishConfig ?? {};
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = env;
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory: `packages/${id}` };
  return {
    ...source,
    ...(server && name && { repository }),
    exports,
    publishConfig,
    scripts: undefined,
    devDependencies: undefined,
    // The staged folder holds just what ships.
    files: undefined,
  };
}

async function stageCore(stage: string): Promise<void> {
  await run(process.execPath, [join(import.meta.dirname, "build-core.ts"), join(stage, "dist")]);
  await cp(join(READER, "NOTICE"), join(stage, "NOTICE"));
}

async function stagePlugin(folder: string, stage: string): Promise<void> {
  for (const path of readPackageJson(folder).files ?? []) {
    if (!path.startsWith("!")) await cp(join(folder, path), join(stage, path), { recursive: true });
  }
  await rm(join(stage, "dist", METAFILE));
  for (const name of Object.keys(NOTICES))
    await rename(join(stage, "dist", name), join(stage, name));
}

/** Removes a tarball that is over the limit, so that nothing can publish it. */
export async function enforceSizeLimit(tarball: string): Promise<void> {
  const { size } = await stat(tarball);
  if (size < MAX_BYTES) return;
  await rm(tarball);
  throw new Error(
    `${tarball} is ${size} bytes, and must stay under ${MAX_BYTES}. A plugin's dist/${METAFILE} shows what takes the room.`,
  );
}

/** Packs core, or a plugin that is built, and returns the tarball's path. */
export function pack(id: PackageId, destination: string): Promise<string> {
  const folder = folderOf(id);
  return inScratchFolder(async (stage) => {
    await (id === CORE ? stageCore(stage) : stagePlugin(folder, stage));
    await cp(join(ROOT, "LICENSE"), join(stage, "LICENSE"));
    await cp(join(folder, "README.md"), join(stage, "README.md"));
    const changelog = join(folder, "CHANGELOG.md");
    if (existsSync(changelog)) await cp(changelog, join(stage, "CHANGELOG.md"));
    const published = publishedPackageJson(readPackageJson(folder), id, process.env);
    await writeFile(join(stage, "package.json"), `${JSON.stringify(published, null, 2)}\n`);

    await mkdir(destination, { recursive: true });
    await run("npm", ["pack", "--pack-destination", destination], { cwd: stage });
    const tarball = tarballOf(id, destination);
    await enforceSizeLimit(tarball);
    return tarball;
  });
}
