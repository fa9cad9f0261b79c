import { quote } from "@openclaw-gates/gate-core";
import type { FileChange } from "../git/snapshot.ts";

/** Stands where a secret was. */
export const MASKED = "(hidden)";

const MAX_FILES_LISTED = 10;
const PATH_LENGTH = 120;
/** What could end a fence, hide text or turn it around, or be taken for one of the host's directives. */
const HIDDEN =
  /[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]|(?<=``)`|(?<=MEDIA):|(?<=\[)\[(?=\s*(?:reply_to|audio_as|tts))/giu;

function escaped(text: string): string {
  return text.replace(HIDDEN, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Text as a chat shows it unchanged. A longer one keeps both ends, and says what is left out. */
export function fenced(text: string, limit: number, language = ""): string {
  const tail = Math.floor(limit / 4);
  const shown =
    text.length <= limit
      ? text
      : `${text.slice(0, limit - tail)}\n… ${text.length - limit} characters left out …\n${text.slice(-tail)}`;
  return `\`\`\`${language}\n${escaped(shown.replaceAll("\r\n", "\n").toWellFormed())}\n\`\`\``;
}

function pathShown(path: string): string {
  return /^[\p{L}\p{N}/._ -]{1,120}$/u.test(path)
    ? `\`${path}\``
    : escaped(quote(path, PATH_LENGTH));
}

export function fileList(paths: readonly string[]): string {
  const more = paths.length - MAX_FILES_LISTED;
  return (
    paths.slice(0, MAX_FILES_LISTED).map(pathShown).join(", ") +
    (more > 0 ? ` and ${more} more` : "")
  );
}

/** A line for each file, with its lines added and removed. */
export function fileLines(files: readonly FileChange[]): string[] {
  const more = files.length - MAX_FILES_LISTED;
  return [
    ...files
      .slice(0, MAX_FILES_LISTED)
      .map(
        ({ path, added, removed, isBinary }) =>
          `${pathShown(path)} ${isBinary ? "(binary)" : `+${added} −${removed}`}`,
      ),
    ...(more > 0 ? [`and ${more} more files`] : []),
  ];
}
