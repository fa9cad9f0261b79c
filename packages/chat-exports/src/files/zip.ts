import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, openPromise, type ZipFile } from "yauzl";
import { ExportError, messageOf } from "../error.ts";
import { type Folder, listing } from "./folder.ts";
import type { Source } from "./source.ts";

const MAX_DEPTH = 8;

type Tree = Map<string, Tree | Entry>;

function damaged(path: string, error: unknown): ExportError {
  return new ExportError(
    `${path}: the zip archive cannot be read (${messageOf(error)}). Download it again, or unpack it and name the folder.`,
  );
}

function add(root: Tree, entry: Entry): void {
  // Slack and macOS write UTF-8 names without saying so, and Windows writes backslashes.
  // A name is printed in messages, where a control character could drive the terminal.
  const path = entry.fileNameRaw.toString().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ");
  const parts = path.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const name = /[/\\]$/.test(path) ? undefined : parts.pop();
  if (name === undefined || parts.length > MAX_DEPTH) return;
  let tree = root;
  for (const part of parts) {
    const known = tree.get(part);
    const next: Tree = known instanceof Map ? known : new Map<string, Tree | Entry>();
    tree.set(part, next);
    tree = next;
  }
  tree.set(name, entry);
}

/** Reads entries where they are. Nothing is unpacked to disk, and photos are never touched. */
export async function openZip({ path, bytes }: Source): Promise<Folder> {
  const options = { decodeStrings: false };
  // Opened for each read, so that a transcript has nothing to close.
  const open = (): Promise<ZipFile> =>
    bytes ? fromBufferPromise(bytes, options) : openPromise(path, options);

  async function* chunksOf(entry: Tree | Entry | undefined): AsyncGenerator<Buffer> {
    let zip: ZipFile | undefined;
    try {
      if (entry === undefined || entry instanceof Map) throw new Error("a file is missing");
      if (entry.isEncrypted()) throw new Error("it has a password");
      zip = await open();
      let sum = 0;
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
      if (sum !== entry.crc32) throw new Error("its checksum is wrong");
    } catch (error) {
      throw damaged(path, error);
    } finally {
      zip?.close();
    }
  }

  function folderOf(tree: Tree, at: string): Folder {
    return {
      path: at,
      names: listing(tree.keys()),
      file: (name) => ({ path: `${at}/${name}`, chunks: () => chunksOf(tree.get(name)) }),
      folder(name) {
        const inner = tree.get(name);
        return inner instanceof Map ? folderOf(inner, `${at}/${name}`) : undefined;
      },
    };
  }

  const root: Tree = new Map();
  try {
    for await (const entry of (await open()).eachEntry()) add(root, entry);
  } catch (error) {
    throw damaged(path, error);
  }
  return folderOf(root, path);
}
