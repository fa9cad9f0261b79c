import { join } from "node:path";
import { readVersionedFile, writeVersionedFile } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { type IndexEntry, isSame, isSubmodule, swap, version } from "../git/entries.ts";
import { holds } from "../sandbox/mounts.ts";
import { MAX_COPY_BYTES } from "./copies.ts";
import { among, filesAt, isCutOff, signatureOf, statsOf } from "./files.ts";
import { hasCode } from "./refusal.ts";
import { keptFolder, type WorkState } from "./state.ts";

/** For one ignored file or folder. All of a checkout's together may be five times that. */
const LIMIT = { files: 1000, bytes: MAX_COPY_BYTES };
const LIMITS_IN_ALL = 5;

/** What a checkout holds outside git's trees: ignored files, and those of repositories inside it. */
const inventory = z.object({
  entries: z.array(z.string()),
  files: z.array(z.object({ path: z.string(), version, signature: z.string().optional() })),
  /** Entries that were too large to copy. */
  large: z.array(z.object({ path: z.string(), signature: z.string().optional() })),
});

const outsideChanges = z.object({
  entries: z.array(z.string()),
  swaps: z.array(swap),
  /** Entries that changed, and were too large to copy. */
  large: z.array(z.string()),
});

const jobFile = z.object({
  version: z.literal(1),
  /** The commits of all branches when the job began. */
  tips: z.array(z.string()).optional(),
  before: inventory.optional(),
  changes: outsideChanges.optional(),
});

export type Inventory = z.output<typeof inventory>;
export type OutsideChanges = z.output<typeof outsideChanges>;
type JobFile = Omit<z.output<typeof jobFile>, "version">;

const pathOf = (state: WorkState, job: string): string => join(keptFolder(state, job), "job.json");

export function readJobFile(state: WorkState, job: string): JobFile {
  const { value, setAside } = readVersionedFile(pathOf(state, job), jobFile);
  if (setAside) state.log.warn(`a job's list of ignored files was damaged, and is now ${setAside}`);
  return value ?? {};
}

export function writeJobFile(state: WorkState, job: string, content: JobFile): void {
  writeVersionedFile(pathOf(state, job), { ...content, version: 1 });
}

/** An entry's files with their size, or nothing if they are more than there is room for. */
function measured(
  root: string,
  entry: string,
  room: typeof LIMIT,
): { paths: string[]; bytes: number } | undefined {
  const found = { paths: [] as string[], bytes: 0 };
  for (const path of filesAt(root, entry, ".git")) {
    found.paths.push(path);
    found.bytes += Number(statsOf(join(root, path))?.size ?? 0);
    if (found.paths.length > Math.min(LIMIT.files, room.files)) return undefined;
    if (found.bytes > Math.min(LIMIT.bytes, room.bytes)) return undefined;
  }
  return found;
}

/** Copies the files in these entries and in submodules, but none that the index holds. */
export async function takeInventory(
  state: WorkState,
  { root, prefix }: { root: string; prefix: string },
  wanted: readonly string[],
  index: ReadonlyMap<string, IndexEntry>,
  earlier?: Inventory,
): Promise<Inventory> {
  const submodules = [...index].flatMap(([path, entry]) =>
    isSubmodule(entry) && path.startsWith(prefix) ? [path] : [],
  );
  const all = new Set([...(earlier?.entries ?? []), ...wanted, ...submodules]);
  const outermost = among(all);
  const isFolder = (path: string): number => Number(statsOf(join(root, path))?.isDirectory() ?? 0);
  const entries = [...all]
    .filter((path) => outermost(path) === path && !isCutOff(root, path))
    .filter((path) => !holds(join(root, path), state.folder))
    // Single files come first, since secrets and settings are among them.
    .map((path) => ({ path, rank: isFolder(path) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
  const room = { files: LIMIT.files * LIMITS_IN_ALL, bytes: LIMIT.bytes * LIMITS_IN_ALL };
  const wasLarge = new Set(earlier?.large.map(({ path }) => path));
  const taken: Inventory = { entries, files: [], large: [] };

  async function copy(entry: string): Promise<boolean> {
    const found = wasLarge.has(entry) ? undefined : measured(root, entry, room);
    if (!found) return false;
    room.files -= found.paths.length;
    room.bytes -= found.bytes;
    for (const path of found.paths.filter((each) => !index.has(each))) {
      const version = await state.copies.keep(join(root, path));
      if (version) taken.files.push({ path, version, signature: signatureOf(join(root, path)) });
    }
    return true;
  }

  for (const path of entries) {
    const isCopied = await copy(path).catch((error: unknown) => {
      // Another user's files, or a build's that come and go, cost only their own entry.
      if (hasCode(error, "EACCES", "ENOENT")) return false;
      throw error;
    });
    if (!isCopied) taken.large.push({ path, signature: signatureOf(join(root, path)) });
  }
  return taken;
}

/** The new files that are older ones from outside git under another name. */
export function renamedOut(root: string, fresh: readonly string[], before?: Inventory): string[] {
  const known = [...(before?.files ?? []), ...(before?.large ?? [])];
  const signatures = new Set(known.flatMap(({ signature }) => signature ?? []));
  return fresh.filter((path) => signatures.has(signatureOf(join(root, path)) ?? ""));
}

export function changesBetween(before: Inventory, after: Inventory): OutsideChanges {
  const [large, largeNow] = [before, after].map(
    (side) => new Map(side.large.map(({ path, signature }) => [path, signature])),
  );
  const unknown = new Set([...before.large, ...after.large].map(({ path }) => path));
  const isUnknown = among(unknown);
  const [from, to] = [before, after].map(
    (side) => new Map(side.files.map(({ path, version }) => [path, version])),
  );
  const swaps = [...new Set([...before.files, ...after.files].map(({ path }) => path))]
    .map((path) => ({ path, from: from?.get(path), to: to?.get(path) }))
    .filter((each) => !isSame(each.from, each.to) && !isUnknown(each.path));
  return {
    entries: [...new Set([...before.entries, ...after.entries])],
    swaps,
    large: [...unknown].filter((path) => large?.get(path) !== largeNow?.get(path)),
  };
}

/** Each file or folder that changed, without the files inside it. */
export function changedEntries({ entries, swaps, large }: OutsideChanges): string[] {
  const entryOf = among(entries);
  return [...new Set([...swaps.map(({ path }) => entryOf(path) ?? path), ...large])];
}
