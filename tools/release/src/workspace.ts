import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const RELEASE = join(ROOT, "release");

export const CORE = "gate-core";
export const PLUGINS = ["triage-gate", "participation-gate", "router-bridge"] as const;
export const PACKAGES = [CORE, ...PLUGINS] as const;

export type PluginId = (typeof PLUGINS)[number];
export type PackageId = (typeof PACKAGES)[number];

const packageJson = z.looseObject({
  name: z.string(),
  version: z.string(),
  license: z.string().optional(),
  files: z.array(z.string()).optional(),
  publishConfig: z.looseObject({ exports: z.unknown().optional() }).optional(),
});

export type PackageJson = z.output<typeof packageJson>;

export function folderOf(id: PackageId): string {
  return join(ROOT, "packages", id);
}

export function readPackageJson(folder: string): PackageJson {
  return packageJson.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
}

/** Where `npm pack` puts a package's tarball. */
export function tarballOf(id: PackageId, destination: string): string {
  const { version } = readPackageJson(folderOf(id));
  return join(destination, `openclaw-gates-${id}-${version}.tgz`);
}

/** The private package whose model every plugin ships. */
export const READER = join(ROOT, "packages/reader");

/** The private package that reads exported chats for `replay`. */
export const CHAT_EXPORTS = join(ROOT, "packages/chat-exports");
