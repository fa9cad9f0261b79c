import type { Identity } from "@openclaw-gates/gate-core";
import { addressOf, fold, type Situation } from "@openclaw-gates/gate-core/internal";
import { authorOf } from "./team.ts";

/** A word of an agent's role outweighs its having just answered, and a word of its earlier talk does not. */
const WEIGHTS = { called: 100, role: 2, answeredSender: 1.5, topic: 0.6, spokeLast: 0.3 };
const EXCHANGE_MS = 10 * 60_000;
const STEM_LENGTH = 5;
/** In these scripts a word is mostly two characters, with no space around it. */
const PAIR = /(?=([\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{2}))/gu;

/** The beginnings of its longer words, so that "invoice" finds "invoices" and "invoicing". */
function stemsOf(text: string): Set<string> {
  const words = fold(text).match(/\p{L}{4,}/gu) ?? [];
  const stems = words.map((word) => word.replace(/(?<=.{4})s$/u, "").slice(0, STEM_LENGTH));
  return new Set([...stems, ...Array.from(text.matchAll(PAIR), ([, pair = ""]) => pair)]);
}

/** For each set, how many of the words it alone has. */
function ownHits(words: Iterable<string>, sets: readonly ReadonlySet<string>[]): number[] {
  const telling = [...words].filter((word) => sets.filter((set) => set.has(word)).length === 1);
  return sets.map((set) => telling.filter((word) => set.has(word)).length);
}

/** Puts the likeliest agent first: by name, by the words of its role, and by who was just talking. */
export function byLikelihood(
  { message, history }: Situation,
  members: readonly Identity[],
): Identity[] {
  const said = history.flatMap((line, index) => {
    const author = authorOf(line, members);
    if (!author) return [];
    const asked = history.slice(0, index).findLast(({ senderId }) => line.to.includes(senderId));
    return { author, line, text: `${asked?.text ?? ""} ${line.text}` };
  });
  const recent = said.filter(({ line }) => message.at - line.at < EXCHANGE_MS);
  const partner = recent.findLast(({ line }) => line.to.includes(message.sender.id))?.author;
  const talkOf = (member: Identity): string =>
    said.flatMap(({ author, text }) => (author === member ? text : [])).join(" ");

  const named = addressOf(message.text, members);
  const words = stemsOf(message.text);
  const roles = ownHits(
    words,
    members.map(({ roleSummary = "" }) => stemsOf(roleSummary)),
  );
  // Short words are mostly the language's own, and say nothing of a subject.
  const longWords = [...words].filter((word) => word.length !== STEM_LENGTH - 1);
  const topics = ownHits(
    longWords,
    members.map((member) => stemsOf(talkOf(member))),
  );
  const weigh = (member: Identity, index: number): number =>
    WEIGHTS.called * Number((named.get(member.id) ?? "mentioned") !== "mentioned") +
    WEIGHTS.role * (roles[index] ?? 0) +
    WEIGHTS.topic * (topics[index] ?? 0) +
    WEIGHTS.answeredSender * Number(member === partner) +
    WEIGHTS.spokeLast * Number(member === recent.at(-1)?.author);
  return members
    .map((member, index) => ({ member, weight: weigh(member, index) }))
    .sort((one, other) => other.weight - one.weight)
    .map(({ member }) => member);
}
