import { type Language, LANGUAGES } from "@openclaw-gates/gate-core/internal";
import { POLITE, REPLIES, type ReplyKind, SIGNS } from "./reply-phrases.ts";

type Kind = ReplyKind | "polite";

const MAX_LENGTH = 120;
/** "Is the cart fix done?" and "how long will it take?", but not "can you finish the report?". */
const ASKS_HOW_FAR =
  /^(?:(?:is|are|has|have|did) .*\b(?:done|finished|finish|ready|still (?:running|working|going|busy))|hows? .*\b(?:going|coming along|getting on)|how (?:far|much longer)|how long (?:will|until)|when will .* (?:done|finished|ready)|whats? (?:is )?the (?:status|progress|eta))\b/u;

/** Lower case, no accents and no punctuation, with a space after each word. */
function plain(text: string): string {
  const words = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\ufe0f|\p{Emoji_Modifier}|['’]/gu, "")
    .match(/[^\s\p{P}]+/gu);
  return words ? `${words.join(" ")} ` : "";
}

const read = (list: string): string[] => list.split("|").map(plain);

let lists: Readonly<Record<Kind, readonly string[]>> | undefined;

function listOf(kind: Kind): readonly string[] {
  const inAll = (each: ReplyKind): string[] => LANGUAGES.flatMap((it) => read(REPLIES[it][each]));
  lists ??= {
    yes: [...inAll("yes"), ...read(SIGNS.yes)],
    no: [...inAll("no"), ...read(SIGNS.no)],
    polite: read(POLITE),
    status: inAll("status"),
  };
  return lists[kind];
}

/** The words without the agent's name at either end. */
function wordsOf(text: string, names: readonly string[]): string {
  if (text.length > MAX_LENGTH) return "";
  let words = plain(text);
  for (const name of names.map(plain).sort((a, b) => b.length - a.length)) {
    if (words.startsWith(name)) words = words.slice(name.length);
    else if (words.endsWith(` ${name}`)) words = words.slice(0, -name.length);
  }
  return words;
}

/** They are phrases of this list, and nothing else but politeness. */
function isOnly(list: readonly string[], words: string): boolean {
  const phrases = [...list, ...listOf("polite")].sort((a, b) => b.length - a.length);
  let [rest, isSaid] = [words, false];
  while (rest !== "") {
    const phrase = phrases.find((each) => rest.startsWith(each));
    if (phrase === undefined) return false;
    isSaid ||= list.includes(phrase);
    rest = rest.slice(phrase.length);
  }
  return isSaid;
}

/** `more` is a line that opens with a yes or a no, and goes on: "yes, but only the unit tests". */
export function yesOrNo(text: string, names: readonly string[]): "yes" | "no" | "more" | undefined {
  const words = wordsOf(text, names);
  if (isOnly(listOf("yes"), words)) return "yes";
  if (isOnly(listOf("no"), words)) return "no";
  const opens = [...listOf("yes"), ...listOf("no")].some((phrase) => words.startsWith(phrase));
  return opens ? "more" : undefined;
}

/** "Is it done yet?", and no more than that. */
export function asksStatus(text: string, names: readonly string[]): boolean {
  return isOnly(listOf("status"), wordsOf(text, names));
}

/** A question that may be about a job's progress, whatever code it names. */
export function asksHowFar(text: string, names: readonly string[]): boolean {
  const words = wordsOf(text, names);
  if (ASKS_HOW_FAR.test(words)) return true;
  // "Status" alone may be what is to be fixed.
  const isLong = (phrase: string): boolean => !/^(?:[a-z]|\p{sc=Cyrl})+ $/u.test(phrase);
  const holds = (phrase: string): boolean => isLong(phrase) && words.includes(phrase);
  return /[?？؟]/u.test(text) && listOf("status").some(holds);
}

/** The languages in which the text is a yes, a no or a question about progress. A bare 👍 is in all. */
export function languagesOfReply(text: string, names: readonly string[]): Language[] {
  const words = wordsOf(text, names);
  return LANGUAGES.filter((language) =>
    isOnly([...Object.values(REPLIES[language]), SIGNS.yes, SIGNS.no].flatMap(read), words),
  );
}
