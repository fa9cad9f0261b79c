import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { READER, readPackageJson } from "./workspace.ts";

/** What the bundler leaves in a plugin's `dist/`. It is not shipped. */
export const METAFILE = "metafile-esm.json";

/** By file name, what a bundle owes to the libraries and the data in it. */
export const NOTICES = { NOTICE: dataCredits, "THIRD-PARTY-LICENSES": libraryLicences };

const metafile = z.object({
  outputs: z.record(
    z.string(),
    z.object({ inputs: z.record(z.string(), z.object({ bytesInOutput: z.number() })) }),
  ),
});

const LIBRARY = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/u;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/iu;
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/** The source files of which something is left in a built plugin. */
export function bundledFiles(plugin: string): string[] {
  return filesListedIn(join(plugin, "dist", METAFILE), plugin);
}

/** A metafile's paths start at the folder that the bundler ran in. */
export function filesListedIn(file: string, ranIn: string): string[] {
  const text = readFileSync(file, "utf8");
  return Object.values(metafile.parse(JSON.parse(text)).outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => resolve(ranIn, path));
}

function foldersOf(files: readonly string[], folder: RegExp): string[] {
  return [...new Set(files.flatMap((file) => folder.exec(file)?.[0] ?? []))];
}

function textOf(folder: string, file: string): string {
  return readFileSync(join(folder, file), "utf8").trim();
}

function licenceOf(library: string): string {
  const { name, version, license } = readPackageJson(library);
  const files = readdirSync(library).filter((file) => LICENCE_FILE.test(file));
  if (!license && files.length === 0) {
    throw new Error(`${name} ${version} states no licence, so it cannot be bundled. Replace it.`);
  }
  const heading = `${name} ${version}${license ? ` (${license})` : ""}`;
  return [heading, ...files.map((file) => textOf(library, file))].join("\n\n");
}

export function libraryLicences(files: readonly string[]): string {
  const licences = new Set(foldersOf(files, LIBRARY).map(licenceOf));
  return `${["This package bundles the libraries below.", ...[...licences].sort()].join(RULE)}\n`;
}

/** The reader's NOTICE: its base model, its data and its runtime. */
function dataCredits(): string {
  return `${textOf(READER, "NOTICE")}\n`;
}

/** Into `dist/`, so that a bundle has them however it is packed. */
export function writeNotices(plugin: string): void {
  const files = [plugin, READER].flatMap(bundledFiles);
  for (const [name, write] of Object.entries(NOTICES)) {
    writeFileSync(join(plugin, "dist", name), write(files));
  }
}
