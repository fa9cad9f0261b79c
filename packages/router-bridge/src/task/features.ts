import { addPiece, MEANING_SIZE, meaningOf } from "@openclaw-gates/gate-core";
import { bucketsOf, EMPTY_HASH, hashOf, withCharacter } from "./buckets.ts";
import { CODE_SHAPES } from "./shapes.ts";
import { countForeignTerms, wordClassOf } from "./vocabulary.ts";

/** Hashed features of one kind. Each has `value`, times its own entry of `factors` if there is one. */
export interface FeatureGroup {
  readonly buckets: readonly number[];
  readonly value: number;
  readonly factors?: Float32Array;
}

// Scripts written without spaces are read a character at a time, so their bigrams act as words.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[a-z]\+\+|[cf]#|[\p{sc=Latin}\d]+(?:'[a-z]+)?|[^\P{L}\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+|\?/gu;
const LINK = /https?:\/\/\S+/g;
const SHAPES = Object.entries(CODE_SHAPES);
const AS_WORD = hashOf("w ");
const AS_BIGRAM = hashOf("b ");
const AS_OPENING = hashOf("o ");
const SHORTEST_GRAM = 3;
const LONGEST_GRAM = 5;
const OPENING_WORDS = 8;
const SIGN_VALUE = 0.25;
const MOST_COUNTED = 4;
const OPENING_PIECES = 3;
const MEANING_BUCKETS = bucketsOf(
  Array.from({ length: MEANING_SIZE }, (_, at) => hashOf(`meaning ${at}`)),
);
const OPENING_BUCKETS = bucketsOf(
  Array.from({ length: MEANING_SIZE }, (_, at) => hashOf(`opening ${at}`)),
);

function characterGrams(words: readonly string[]): number[] {
  const hashes: number[] = [];
  for (const word of words) {
    const padded = `<${word}>`;
    for (let start = 0; start + SHORTEST_GRAM <= padded.length; start++) {
      const end = Math.min(start + LONGEST_GRAM, padded.length);
      let hash = EMPTY_HASH;
      for (let at = start; at < end; at++) {
        hash = withCharacter(hash, padded.charCodeAt(at));
        if (at - start + 1 >= SHORTEST_GRAM) hashes.push(hash);
      }
    }
  }
  return hashes;
}

function wordGrams(words: readonly string[]): number[] {
  const hashes: number[] = [];
  let previous = "^";
  for (const word of words) {
    hashes.push(hashOf(word, AS_WORD), hashOf(word, hashOf(" ", hashOf(previous, AS_BIGRAM))));
    previous = word;
  }
  return hashes;
}

/** Signs that carry over to unseen wording: code shapes, word classes, and how the text opens. */
function signs(excerpt: string, words: readonly string[]): number[] {
  const shapes = SHAPES.filter(([, shape]) => shape.test(excerpt));
  const names = shapes.map(([name]) => `shape ${name}`);
  const opener = wordClassOf(words[0] ?? "") ?? "plain";
  names.push(`opens ${opener}`);
  if (shapes.length > 0) names.push("shaped", `shaped after ${opener}`);

  const foreignTerms = Math.min(countForeignTerms(excerpt.toLowerCase()), MOST_COUNTED);
  for (let count = 1; count <= foreignTerms; count++) names.push(`${count} foreign`);
  if (foreignTerms * 40 >= words.length) names.push("dense foreign");

  const counts = new Map<string, number>();
  for (const word of new Set(words)) {
    const wordClass = wordClassOf(word);
    if (wordClass === undefined) continue;
    const count = Math.min((counts.get(wordClass) ?? 0) + 1, MOST_COUNTED);
    counts.set(wordClass, count);
    // In a long text a few technical words mean little unless they are dense.
    if (count * 12 >= words.length) names.push(`dense ${wordClass}`);
    if (count * 5 >= words.length) names.push(`very dense ${wordClass}`);
    if (words.length <= 40) names.push(`${count} ${wordClass}`, `${wordClass} after ${opener}`);
  }
  if (shapes.length + foreignTerms === 0 && !counts.has("software")) {
    names.push(counts.has("technical") ? "ambiguous words only" : "no trace of code");
  }
  return names.map((name) => hashOf(name));
}

function unitLength(hashes: readonly number[], prior: number): FeatureGroup {
  const buckets = bucketsOf(hashes);
  // The prior keeps one word of a very short message from counting as a whole sentence.
  return { buckets, value: 1 / Math.sqrt(buckets.length + prior) };
}

/** What it is about and how it opens, as vectors that are alike in every language. */
function meaningGroups(excerpt: string): FeatureGroup[] {
  const { vector, pieces } = meaningOf(excerpt);
  const opening = new Float32Array(MEANING_SIZE);
  for (const piece of pieces.slice(0, OPENING_PIECES)) addPiece(opening, 0, piece);
  return [
    { buckets: MEANING_BUCKETS, value: 1, factors: vector },
    { buckets: OPENING_BUCKETS, value: 0.1, factors: opening },
  ];
}

/** What the scorer sees of an excerpt. Training calls this too: any change needs new weights. */
export function featuresOf(excerpt: string): readonly FeatureGroup[] {
  const words = excerpt.toLowerCase().replace(LINK, " link ").match(WORD) ?? [];
  return [
    unitLength(wordGrams(words), 6),
    unitLength(characterGrams(words), 30),
    unitLength(
      words.slice(0, OPENING_WORDS).map((word) => hashOf(word, AS_OPENING)),
      24,
    ),
    { buckets: bucketsOf(signs(excerpt, words)), value: SIGN_VALUE },
    ...meaningGroups(excerpt),
  ];
}
