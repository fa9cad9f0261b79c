import { fold, isKnownWord, isUnspaced, ownText, splitWords } from "@openclaw-gates/reader";
import { addressOf, without } from "@openclaw-gates/gate-core/internal";

/** Where a word stands as a name would: "Robbi, …", "thanks Robbi", "…, Robbi?" `retried`: the same was then asked by name. */
type Form = "opens" | "greeted" | "closes" | "retried";

export interface Call {
  /** Folded. */
  readonly word: string;
  readonly form: Form;
}

/** In a script without spaces, where each letter counts as a word. */
const MAX_LETTERS = 6;
const RUN = /[\p{L}\p{M}\d]+/gu;
const NAME = /^\p{L}[\p{L}\p{M}\d]{1,19}$/u;

function isName(word: string, raw: string): boolean {
  if (!NAME.test(word) || (isUnspaced(word) && word.length > MAX_LETTERS)) return false;
  const isCalled = addressOf(raw, [{ id: word, names: [word] }]).get(word) === "called";
  return isCalled && !fold(raw).includes(`@${word}`) && !isKnownWord(spellingIn(raw, word));
}

/** The rare words that a text uses as one would use a name, to call somebody. */
export function callsIn(raw: string): Call[] {
  const said = ownText(fold(raw));
  const bare = without(said, "thanks", "greetings", "assent", "honorifics");
  const [first, ...more] = bare.match(RUN) ?? [];
  if (first === undefined) return [];
  const lead = said.slice(0, said.indexOf(first));
  // "Thanks, lovely" praises, and "thanks, Robbi" calls.
  const isGreeted =
    without(lead, "thanks", "greetings") !== lead &&
    (/[\p{L} ]$/u.test(lead.trimEnd()) || /^\p{Lu}/u.test(spellingIn(raw, first)));
  const calls: Call[] = [
    // One word alone is an answer or an exclamation far more often than a name.
    ...(isGreeted || more.length > 0
      ? [{ word: first, form: isGreeted ? "greeted" : "opens" } as const]
      : []),
    ...more.slice(-1).map((word) => ({ word, form: "closes" }) as const),
  ];
  return calls.filter(({ word }) => isName(word, raw));
}

/** A folded word as the text spells it. */
export function spellingIn(raw: string, word: string): string {
  return raw.match(RUN)?.find((each) => fold(each) === word) ?? word;
}

/** Whatever could be a name at either end of a text, for finding one of which only a hash is kept. */
export function edgeWords(raw: string): string[] {
  const { words } = splitWords(ownText(fold(raw)));
  return words.flatMap((word, at) => {
    if (at > MAX_LETTERS && at < words.length - MAX_LETTERS) return [];
    if (!isUnspaced(word)) return word;
    return Array.from({ length: MAX_LETTERS }, (_, more) =>
      words.slice(at, at + more + 1).join(""),
    );
  });
}
