import { ReplayError } from "./error.ts";
import { readJsonLines } from "./readers/jsonl.ts";
import { openSource } from "./readers/source.ts";
import { readTelegram } from "./readers/telegram.ts";
import { readWhatsApp } from "./readers/whatsapp.ts";
import type { ReadOptions, Transcript } from "./transcript.ts";

/** Files that people bring by mistake, by how they begin. */
const NEAR_MISSES: readonly (readonly [RegExp, string])[] = [
  [/^PK/, "it is a zip archive. Unpack it, and replay the text file inside."],
  [/^<(?:!doctype|html)/i, "it is a web page. Export the chat again, with JSON as the format."],
  [/^\[\s*\{/, "it is one JSON array. Put each message on its own line: jq -c '.[]' does that."],
];

/**
 * Opens JSON Lines, a Telegram Desktop JSON export or a WhatsApp text export, whichever the file is.
 * Throws a ReplayError when none of it can be read.
 */
export function readTranscript(path: string, options: ReadOptions = {}): Transcript {
  const source = openSource(path);
  const [chunk] = source.chunks();
  const head = chunk?.toString("utf8", 0, 8192).trimStart() ?? "";
  const mistake = NEAR_MISSES.find(([pattern]) => pattern.test(head));
  if (mistake) throw new ReplayError(`${path}:1: ${mistake[1]}`);
  if (head === "") return { ...readJsonLines(source, options), notes: [`${path}: it is empty.`] };
  if (/\.(?:jsonl|ndjson)$/i.test(path)) return readJsonLines(source, options);
  if (!head.startsWith("{")) return readWhatsApp(source, options);
  const firstKey = /"(text|messages|chats|personal_information)"\s*:/.exec(head)?.[1] ?? "text";
  return firstKey === "text" ? readJsonLines(source, options) : readTelegram(source, options);
}
