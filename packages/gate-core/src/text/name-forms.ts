import { GIVEN_NAMES } from "./given-names.ts";
import { isCommonWord, languageOf } from "./language.ts";
import type { Lexicon } from "./lexicon-shape.ts";
import { LEXICONS } from "./lexicon.ts";
import type { Words } from "./words.ts";

/** The forms of a shorter name are too often other words. */
const MIN_LENGTH = 3;
const LATIN = /^[a-z]/;

/** A name as some language inflects it. */
export interface NameForm {
  readonly word: string;
  readonly lexicon: Lexicon;
  /** It is the form by which its bearer is called. */
  readonly isCall: boolean;
}

/** A folded name's forms in every language, calls first, but for those that are words or names too. */
export function formsOf(name: string): NameForm[] {
  if (name.length < MIN_LENGTH) return [];
  const forms = [true, false].flatMap((isCall) =>
    LEXICONS.flatMap((lexicon) => {
      const words = (isCall ? lexicon.callForms : lexicon.mentionForms)?.(name) ?? [];
      return words.map((word) => ({ word, lexicon, isCall }));
    }),
  );
  return forms.filter(
    ({ word }) =>
      word !== name && word.length >= MIN_LENGTH && !isCommonWord(word) && !GIVEN_NAMES.has(word),
  );
}

/** The form that a text means. Many languages share the Latin script, so there it must be the text's. */
export function formIn<Form extends NameForm>(
  text: Words,
  forms?: readonly Form[],
): Form | undefined {
  if (!forms) return undefined;
  const { lexicons } = languageOf(text).grammar;
  const isUntold = lexicons.length === LEXICONS.length;
  const fitting = forms.find(
    ({ lexicon, isCall }) => lexicons.includes(lexicon) && (isCall || !isUntold),
  );
  return fitting ?? forms.find(({ word }) => !LATIN.test(word));
}
