import { basename, dirname, join, resolve } from "node:path";
import { ExportError } from "./error.ts";
import { FIRST_TELEGRAM_PAGE, TELEGRAM_PAGE } from "./formats/file-names.ts";
import { type Folder, folderAt } from "./files/folder.ts";
import { FILE_FORMATS, FOLDER_FORMATS, type Format, WHAT_IS_READ } from "./formats/formats.ts";
import { headOf, openSource, type Source } from "./files/source.ts";
import { isWhatsAppChat } from "./formats/whatsapp-stamp.ts";
import type { ReadOptions, Transcript } from "./transcript.ts";

/** The chat among its attachments, as WhatsApp on iOS, Telegram and Element name it. */
const MAIN_FILES = ["_chat.txt", "result.json", "export.json"];

async function readAs<Input extends Folder | Source>(
  format: Format<never, Input>,
  input: Input,
  options: ReadOptions,
): Promise<Transcript[]> {
  if ("refusal" in format) throw new ExportError(`${input.path}: ${format.refusal}`);
  const read = await format.load();
  return [await read(input, options)].flat();
}

async function readFile(source: Source, head: string, options: ReadOptions): Promise<Transcript[]> {
  const { path } = source;
  const format = FILE_FORMATS.find((each) => each.recognises({ path, head }));
  if (!format) throw new ExportError(`${path}:1: no message was found. ${WHAT_IS_READ}`);
  const rooms = await readAs(format, source, options);
  return head === "" ? rooms.map((room) => ({ ...room, notes: [`${path}: it is empty.`] })) : rooms;
}

/** WhatsApp on Android names the chat's file in the phone's language. */
async function mainFileOf(folder: Folder): Promise<string | undefined> {
  const { names } = folder;
  const known = names.length === 1 ? names[0] : MAIN_FILES.find((name) => names.includes(name));
  if (known !== undefined) return known;
  const chats: string[] = [];
  for (const name of names.filter((each) => /\.txt$/i.test(each))) {
    if (isWhatsAppChat(await headOf(folder.file(name)))) chats.push(name);
  }
  return chats.length === 1 ? chats[0] : undefined;
}

async function readFolder(folder: Folder, options: ReadOptions): Promise<Transcript[]> {
  const { path, names } = folder;
  const format = FOLDER_FORMATS.find((each) => each.recognises(names));
  if (format) return readAs(format, folder, options);
  const main = await mainFileOf(folder);
  if (main === undefined) {
    throw new ExportError(
      `${path}: it is a folder or zip archive, but not one chat's export. Name the files in it. ${WHAT_IS_READ}`,
    );
  }
  // Packing an export's folder puts it one level down.
  const inner = folder.folder(main);
  if (inner) return readFolder(inner, options);
  const source = folder.file(main);
  const rooms = await readFile(source, await headOf(source), options);
  const title = basename(resolve(path));
  return rooms.map((room) => ({ ...room, path, name: room.name === main ? title : room.name }));
}

async function readPath(path: string, options: ReadOptions): Promise<Transcript[]> {
  const folder = folderAt(path);
  if (folder) return readFolder(folder, options);
  const source = await openSource(path);
  const head = await headOf(source);
  if (!head.startsWith("PK\x03\x04") && !head.startsWith("PK\x05\x06")) {
    return readFile(source, head, options);
  }
  const { openZip } = await import("./files/zip.ts");
  return readFolder(await openZip(source), options);
}

/**
 * Opens the rooms in files, folders and zip archives, whatever their formats.
 * Throws an ExportError when one of them cannot be read at all.
 */
export async function readTranscripts(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Transcript[]> {
  const named = new Set(paths.map((path) => resolve(path)));
  const rooms: Transcript[] = [];
  for (const path of paths) {
    // `messages*.html` names every page of one Telegram chat, and the first brings the others.
    const name = basename(path);
    const isLaterPage = TELEGRAM_PAGE.test(name) && name !== FIRST_TELEGRAM_PAGE;
    if (isLaterPage && named.has(resolve(join(dirname(path), FIRST_TELEGRAM_PAGE)))) continue;
    rooms.push(...(await readPath(path, options)));
  }
  return rooms;
}
