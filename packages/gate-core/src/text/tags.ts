import { fold, ownText } from "@openclaw-gates/reader";

const EVERYONE = "all|here|channel|everyone|room";
const TAG = /(?<![\w@])@!?([\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*)(?![\p{L}\p{N}_/.-]*\/)/gu;
const NO_HANDLE = new RegExp(
  String.raw`^(?:\d{1,4}(?:[ap]m|h)?|${EVERYONE}|group|home|work)$`,
  "u",
);
const TAGS_EVERYONE = new RegExp(String.raw`@(?:${EVERYONE})\b`, "iu");

/** The folded handles and ids after an "@" in the sender's own words, but not "@7pm" or "@types/node". */
export function tagsIn(text: string): string[] {
  if (!text.includes("@")) return [];
  const own = ownText(fold(text));
  return [...own.matchAll(TAG)].flatMap(({ 1: tag = "", index }) =>
    own[index - 1] === "<" || !NO_HANDLE.test(tag) ? tag : [],
  );
}

/** A notice to the whole room, such as `@here`. */
export function tagsEveryone(text: string): boolean {
  return TAGS_EVERYONE.test(text);
}
