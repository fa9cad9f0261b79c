import { type Random, shuffled } from "../random.ts";
import { NICK_LETTER, UNTIMED_GAP_MS } from "./labels.ts";
import type { Row } from "./transcript.ts";

const OPENING = new RegExp(`^@?(${NICK_LETTER}+)\\s*[:,;>]?\\s+(?=\\S)`);

/** Takes a share of the opening names away. The labels stay, so the scorer must do without them. */
function withFewerNames(rows: readonly Row[], share: number, random: Random): Row[] {
  const habits = new Map(rows.map(({ sender }) => [sender, random()]));
  return rows.map((row) => {
    const [opening = "", nick = ""] = OPENING.exec(row.text) ?? [];
    const isName = row.audience?.some((name) => name.toLowerCase() === nick.toLowerCase());
    const draw = random() < 0.5 ? (habits.get(row.sender) ?? 0) : random();
    return isName && draw < share ? { ...row, text: row.text.slice(opening.length) } : row;
  });
}

/** A quieter room: the agent's conversations, and only a share of the rest. */
function quieter(rows: readonly Row[], agent: string, share: number, random: Random): Row[] {
  const own = new Set(rows.filter((row) => row.sender === agent).map((row) => row.conversation));
  const draws = rows.map(() => random());
  return rows.filter(
    ({ conversation }) => own.has(conversation) || (draws[conversation] ?? 0) < share,
  );
}

/** The logs keep only minutes. This spreads each minute's lines over it, and changes the pace. */
function retimed(rows: readonly Row[], slowdown: number, random: Random): Row[] {
  const times = rows.map(({ at }) => (at + random() * 60_000) * slowdown).sort((a, b) => a - b);
  return rows.map((row, index) => ({ ...row, at: times[index] ?? row.at }));
}

/** A small room: the agent and a few who talked with it or with one another, using no names. */
export function smaller(rows: readonly Row[], agent: string, random: Random): Row[] {
  const size = 3 + Math.floor(random() ** 2 * 3);
  const people = new Set([agent]);
  for (const { sender, audience = [] } of shuffled(rows, random)) {
    if (people.size < size && audience.some((name) => people.has(name))) people.add(sender);
  }
  const isInside = ({ sender, audience = [] }: Row): boolean =>
    people.has(sender) && audience.every((name) => people.has(name));
  const kept = withFewerNames(rows.filter(isInside), 0.95, random);
  const gapMs = 4000 + random() * 20_000;
  return kept.map((row, index) => ({ ...row, at: index * gapMs }));
}

/** Talk at another pace, and at times with the even gaps of a file that has no times. */
export function repaced(rows: readonly Row[], random: Random): readonly Row[] {
  const pace = 4 ** random();
  if (random() < 0.3) return rows.map((row, index) => ({ ...row, at: index * UNTIMED_GAP_MS }));
  return rows.map((row) => ({ ...row, at: row.at * pace }));
}

/** One of the many rooms that a busy help channel's log might have been. */
export function varied(original: readonly Row[], agent: string, random: Random): readonly Row[] {
  let rows = original;
  if (random() < 0.5) rows = quieter(rows, agent, random() * 0.6, random);
  if (random() < 0.55) rows = withFewerNames(rows, random() * 0.9, random);
  const clock = random();
  if (clock < 0.55) rows = retimed(rows, 6 ** (random() ** 2), random);
  else if (clock < 0.6) rows = rows.map((row, index) => ({ ...row, at: index * UNTIMED_GAP_MS }));
  // A user's own file may not say whom the agent was answering.
  if (random() < 0.06)
    rows = rows.map((row) => (row.sender === agent ? { ...row, audience: [] } : row));
  return rows;
}
