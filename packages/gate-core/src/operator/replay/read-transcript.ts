import { CommandError } from "../../gate/command.ts";
import { readJsonLines } from "./readers/jsonl.ts";
import { openSource } from "./readers/source.ts";
import { readTelegram } from "./readers/telegram.ts";
import { readWhatsApp } from "./readers/whatsapp.ts";
import type { ReadOptions, Transcript } from "./transcript.ts";

const FIRST_KEY = /"(text|messages|chats|personal_information)"\s*:/;

/** The first to recognise a file, by how it begins or by its path, reads it. */
const READERS: [(head: string, path: string) => boolean, typeof readJsonLines][] = [
  [(_head, path) => /\.(?:jsonl|ndjson)$/i.test(path), readJsonLines],
  [
    (head) => head.startsWith("{") && (FIRST_KEY.exec(head)?.[1] ?? "text") !== "text",
    readTelegram,
  ],
  [(head) => /^[^{]/.test(head), readWhatsApp],
];

/** Files that people bring by mistake, by how they begin. */
const NEAR_MISSES: readonly (readonly [RegExp, string])[] = [
  [/^PK/, "it is a zip archive. Unpack it, and replay the text file inside."],
  [/^<(?:!doctype|html)/i, "it is a web page. Export the chat again, with JSON as the format."],
  [/^\[\s*\{/, "it is one JSON array. Put each message on its own line: jq -c '.[]' does that."],
];

/**
 * Opens JSON Lines, a Telegram Desktop JSON export or a WhatsApp text export, whichever the file is.
 * Throws a CommandError when none of it can be read.
 */
function readTranscript(path: string, options: ReadOptions): Transcript {
  const source = openSource(path);
  const [chunk] = source.chunks();
  const head = chunk?.toString("utf8", 0, 8192).trimStart() ?? "";
  const mistake = NEAR_MISSES.find(([pattern]) => pattern.test(head));
  if (mistake) throw new CommandError(`${path}:1: ${mistake[1]}`);
  const read = READERS.find(([recognises]) => recognises(head, path))?.[1] ?? readJsonLines;
  const transcript = read(source, options);
  return head === "" ? { ...transcript, notes: [`${path}: it is empty.`] } : transcript;
}

export function readTranscripts(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Transcript[]> {
  return Promise.resolve(paths).then((all) => all.map((path) => readTranscript(path, options)));
}
