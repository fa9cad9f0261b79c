import type { Room, Row } from "../data/room.ts";
import { pick, type Random } from "../random.ts";

const LAST_MARK = /\s*[.?!。？！؟।]+$/u;

/** Sources differ in their punctuation, which must not give their label away. */
export function retyped(text: string, random: Random, dropping = 0.12): string {
  const chance = random();
  if (chance < dropping) return text.replace(LAST_MARK, "").replace(/^[¿¡]/u, "") || text;
  return chance > 0.94 && /\p{L}$/u.test(text) ? `${text}${pick([".", ".", "!"], random)}` : text;
}

/** Reads like a language that the model does not know, where it should be unsure. */
export function garbled(text: string, random: Random): string {
  const shift = 1 + Math.floor(random() * 4);
  return text.replace(/\p{L}/gu, (letter) => {
    const moved = String.fromCodePoint((letter.codePointAt(0) ?? 0) + shift);
    return /\p{L}/u.test(moved) && !/[aeiou]/u.test(letter) ? moved : letter;
  });
}

/** The same day at another pace, typed a little differently, and perhaps on a channel without replies. */
export function variedDay({ agent, rows }: Room, random: Random): Room {
  const pace = pick([0.3, 0.6, 1, 1, 1, 1.5], random);
  const hasReplies = random() < 0.75;
  const isToTheMinute = random() < 0.15;
  let [at, written] = [0, rows[0]?.at ?? 0];
  const varied = rows.map((row): Row => {
    at += (row.at - written) * pace * (0.5 + random());
    written = row.at;
    return {
      ...row,
      at: isToTheMinute ? at - (at % 60_000) : at,
      text: row.self ? row.text : retyped(row.text, random),
      replyTo: hasReplies ? row.replyTo : undefined,
    };
  });
  return { agent, rows: varied };
}

/** The people's talk alone, as in a room whose agent has not spoken yet. */
export function withoutAgent({ agent, rows }: Room): Room {
  return { agent, rows: rows.filter(({ label }) => label === "other") };
}

const SCRIPTS = ["Hiragana", "Han", "Hangul", "Cyrillic", "Arabic", "Devanagari"].map(
  (name) => new RegExp(`\\p{sc=${name}}`, "u"),
);

/** A number for the script that a text is written in. Latin and the rare ones share one. */
export function scriptOf(text: string): number {
  return SCRIPTS.findIndex((script) => script.test(text));
}
