import { type Meaning, meaningOf, vectorOfPieces } from "../meaning/meaning.ts";
import { type Language, languageOf } from "../text/language.ts";
import { callsRoom, isQuestion, isRequest } from "../text/asking.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "../text/words.ts";
import type { Vocabulary } from "./model.ts";

const MAX_TOPIC_WORDS = 16;
const STEM_LENGTH = 6;
/** The first words of the vocabulary are too common to say what a line is about. */
const STOP_WORDS = 110;
/** Likewise the first word pieces, which stand in for words where a script has no spaces. */
const COMMON_PIECES = 2000;

/** What a message's own text shows, apart from any conversation. */
export interface Utterance extends Words {
  /** Folded, and without quotations, code or links. */
  readonly text: string;
  /** Each word's number in the vocabulary, or -1. */
  readonly numbers: readonly number[];
  /** Its uncommon words, each hashed to one character. */
  readonly topic: string;
  /** A bit for the first letter of each word, to rule out most names without a search. */
  readonly initials: number;
  readonly isQuestion: boolean;
  readonly isRequest: boolean;
  readonly callsRoom: boolean;
  readonly language: Language["kind"];
  /** What it is about. */
  readonly meaning: Meaning;
  /** How it is put, begins and ends: these vectors give small words their full weight. */
  readonly wording: Float32Array;
  readonly opening: Float32Array;
  readonly closing: Float32Array;
}

function stemHash(word: string): number {
  let hash = 0;
  for (let at = Math.min(word.length, STEM_LENGTH) - 1; at >= 0; at--) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x9e3779b1);
  }
  // Fifteen bits never make a surrogate.
  return hash >>> 17;
}

function topicOf(split: Words, numbers: readonly number[], { pieces }: Meaning): string {
  const { words } = split;
  const stopWords = languageOf(split).grammar.list("stopWords");
  const isTopic = (word: string, at: number): boolean => {
    const number = numbers[at] ?? -1;
    return (number < 0 || number >= STOP_WORDS) && word.length > 1 && !stopWords.has(word);
  };
  const hashes = words.some(isUnspaced)
    ? pieces.filter((piece) => piece > COMMON_PIECES).map((piece) => piece & 0x7fff)
    : words.filter(isTopic).map(stemHash);
  return String.fromCharCode(...[...new Set(hashes)].slice(0, MAX_TOPIC_WORDS));
}

export function readUtterance(raw: string, vocabulary: Vocabulary): Utterance {
  const text = ownText(fold(raw));
  const split = splitWords(text);
  const numbers = split.words.map((word) => vocabulary.get(word) ?? -1);
  const meaning = meaningOf(text);
  return {
    text,
    words: split.words,
    gaps: split.gaps,
    numbers,
    topic: topicOf(split, numbers, meaning),
    initials: split.words.reduce((bits, word) => bits | (1 << word.charCodeAt(0)), 0),
    isQuestion: isQuestion(text, split),
    isRequest: isRequest(text),
    callsRoom: callsRoom(text),
    language: languageOf(split).kind,
    meaning,
    wording: vectorOfPieces(meaning.pieces),
    opening: vectorOfPieces(meaning.pieces.slice(0, 2)),
    closing: vectorOfPieces(meaning.pieces.slice(-2)),
  };
}

/** In words, or where a script has no spaces and each letter is a "word", in word pieces. */
export function lengthOf({ words, meaning }: Utterance): number {
  return Math.min(words.length, meaning.pieces.length || words.length);
}

/** Returns a function that counts the words which another topic shares with this one. */
export function overlapWith(topic: string): (other: string) => number {
  // Two small filters turn most words away before the search.
  let low = 0;
  let high = 0;
  for (let at = 0; at < topic.length; at++) {
    low |= 1 << topic.charCodeAt(at);
    high |= 1 << (topic.charCodeAt(at) >> 5);
  }
  return (other) => {
    let shared = 0;
    for (let at = 0; at < other.length; at++) {
      const hash = other.charCodeAt(at);
      if ((low >> hash) & (high >> (hash >> 5)) & 1 && topic.includes(other.charAt(at))) shared++;
    }
    return shared;
  };
}
