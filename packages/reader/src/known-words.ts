import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL_FOLDER } from "./files.ts";
import { plain } from "./words.ts";

let words: ReadonlySet<string> | undefined;

/** One of the 40,000 commonest words and given names in the model's vocabulary, in any language. */
export function isKnownWord(spelling: string): boolean {
  try {
    words ??= new Set(readFileSync(join(MODEL_FOLDER, "words.txt"), "utf8").trim().split("\n"));
  } catch {
    // The reader reports its missing files. Meanwhile no word is taken for a rare one.
    return true;
  }
  return words.has(plain(spelling));
}
