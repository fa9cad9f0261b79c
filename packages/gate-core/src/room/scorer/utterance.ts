import { callsRoom, isQuestion, isRequest } from "../addressing/asking.ts";
import { fold, isUnspaced, ownText, splitWords, type Words } from "../addressing/words.ts";
import type { Vocabulary } from "./model.ts";

const MAX_TOPIC_WORDS = 16;
const STEM_LENGTH = 6;

/** What a message's own text shows, apart from any conversation. */
export interface Utterance extends Words {
  /** Folded, and without quotations, code or links. */
  readonly text: string;
  /** Each word's number in the vocabulary, or -1. */
  readonly numbers: readonly number[];
  /** Its uncommon words, each hashed to one character. */
  readonly topic: string;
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
    if (numbers[at] !== -1 || stem.length < 2) continue;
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
    isQuestion: isQuestion(text, split),
    isRequest: isRequest(text),
    callsRoom: callsRoom(text),
  };
}

export function sharedWords(topic: string, other: string): number {
  let shared = 0;
  for (let at = 0; at < other.length; at++) {
    const hash = other.charCodeAt(at);
    for (let own = 0; own < topic.length; own++) if (topic.charCodeAt(own) === hash) shared++;
  }
  return shared;
}
