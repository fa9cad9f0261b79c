import { callsRoom, isQuestion, isRequest } from "../text/asking.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "../text/words.ts";
import type { Vocabulary } from "./model.ts";

const MAX_TOPIC_WORDS = 16;
const STEM_LENGTH = 6;
/** The first words of the vocabulary are too common to say what a line is about. */
const STOP_WORDS = 110;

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
}

function stemHash(word: string): number {
  let hash = 0;
  for (let at = Math.min(word.length, STEM_LENGTH) - 1; at >= 0; at--) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x9e3779b1);
  }
  // Fifteen bits never make a surrogate.
  return hash >>> 17;
}

function topicOf(words: readonly string[], numbers: readonly number[]): string {
  const hashes: number[] = [];
  for (let at = 0; at < words.length && hashes.length < MAX_TOPIC_WORDS; at++) {
    const word = words[at] ?? "";
    const stem = isUnspaced(word) ? word + (words[at + 1] ?? "") : word;
    const number = numbers[at] ?? -1;
    if ((number >= 0 && number < STOP_WORDS) || stem.length < 2) continue;
    const hash = stemHash(stem);
    if (!hashes.includes(hash)) hashes.push(hash);
  }
  return String.fromCharCode(...hashes);
}

export function readUtterance(raw: string, vocabulary: Vocabulary): Utterance {
  const text = ownText(fold(raw));
  const split = splitWords(text);
  const numbers = split.words.map((word) => vocabulary.get(word) ?? -1);
  return {
    text,
    words: split.words,
    gaps: split.gaps,
    numbers,
    topic: topicOf(split.words, numbers),
    initials: split.words.reduce((bits, word) => bits | (1 << word.charCodeAt(0)), 0),
    isQuestion: isQuestion(text, split),
    isRequest: isRequest(text),
    callsRoom: callsRoom(text),
  };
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
