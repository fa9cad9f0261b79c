import { LRUCache } from "lru-cache";
import { type DayPeriod, dayPeriodOf, hourIn, lettersOf } from "./day-periods.ts";
import { firstLines } from "../files/source.ts";

/** No stamp is longer, so no line costs more than this to try. */
const MAX_LENGTH = 80;
const BLANK = /[\p{Zs}\p{Bidi_Control}\u200B\uFEFF]/u;
const DIGIT = /\p{Nd}/u;

const ERAS = new Map(
  Object.entries({
    r: 2018,
    reiwa: 2018,
    令和: 2018,
    h: 1988,
    heisei: 1988,
    平成: 1988,
    民國: 1911,
  }),
);

const WORDS = String.raw`[^\d[\]:\t\-–]{0,24}?`;
const DATE = String.raw`(?<era>[RH]|令和|平成|民國)? ?(?<date>(?<a>\d{1,4}) ?(?<mark>[-/.年]) ?(?<b>\d\d?) ?[-/.月] ?(?<c>\d{1,4}))(?!\d)`;
const TIME = String.raw`(?<hour>[01]?\d|2[0-4])(?:[:.]| h )(?<minute>[0-5]\d)(?:(?:[:.]| min )(?<second>[0-5]\d))?`;
// iOS closes a bracket and Android writes a dash. Old iPhones wrote a colon.
const END = String.raw`(?<after>${WORDS})(?<end>\](?: ?[-:](?= ))?| [-–](?= |$)|(?<=\d|[ap]\.? ?m\.? ?):(?= ))`;
const START = String.raw`^ {0,4}(?<open>\[)? {0,2}`;
const SHAPES = [
  new RegExp(`${START}${DATE}(?<between>${WORDS})${TIME}${END}`, "i"),
  new RegExp(`${START}(?<before>${WORDS})${TIME}(?<between>${WORDS})${DATE}${END}`, "i"),
];

/** The date and time that begin a message. */
export interface Stamp {
  /** How it is written, whatever its numbers. A phone writes a whole export in one way. */
  readonly style: string;
  readonly isIos: boolean;
  /** As written, in Western digits. */
  readonly date: string;
  /** The date's three numbers, in the order written. */
  readonly numbers: readonly [number, number, number];
  /** The year before its era's first, in the Japanese or the Taiwanese calendar. */
  readonly era?: number;
  /** Only dates with the year first are written this way. */
  readonly suggestsYearFirst: boolean;
  readonly seconds: number;
  /** Where the sender begins. */
  readonly length: number;
}

/** Each script's digits are ten code points in a row, from zero. */
function plain(character: string): string {
  if (BLANK.test(character)) return " ";
  if (!DIGIT.test(character)) return character;
  const code = character.charCodeAt(0);
  let zero = code;
  while (DIGIT.test(String.fromCharCode(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}

interface Wording {
  readonly period?: DayPeriod;
  readonly era?: number;
  /** Such as `à`, `klo` or `Uhr`. */
  readonly others: string;
}

const wordings = new LRUCache<string, Wording>({ max: 500 });

/** Sorts the words around the numbers. The places are joined by tabs. */
function wordingOf(places: string): Wording {
  const known = wordings.get(places);
  if (known) return known;
  let period: DayPeriod | undefined;
  const rest = places.split("\t").flatMap((place) => {
    const words = place
      .split(/[ ,،]+/)
      .map(lettersOf)
      .filter(Boolean);
    // The time of day may take several words, and comes last.
    for (let first = 0; !period && first < words.length; first += 1) {
      period = dayPeriodOf(words.slice(first).join(""));
      if (period) return words.slice(0, first);
    }
    return words;
  });
  // An "h" here stands for hours.
  const era = rest.find((word) => ERAS.has(word) && word !== "h");
  const others = rest.filter((word) => word !== era).join(" ");
  const wording = { period, era: ERAS.get(era ?? ""), others };
  wordings.set(places, wording);
  return wording;
}

export function parseStamp(line: string): Stamp | undefined {
  // One character for one, so that the stamp's length holds for the line too.
  const start = line.slice(0, MAX_LENGTH).replace(/[^\t -~]/g, plain);
  for (const [shape, pattern] of SHAPES.entries()) {
    const match = pattern.exec(start);
    if (!match?.groups) continue;
    const { open = "", before = "", between = "", after = "", end = "", ...parts } = match.groups;
    if ((open === "[") !== end.startsWith("]")) continue;
    const { date = "", a, b, c, mark, minute, second } = parts;
    const { period, era, others } = wordingOf(`${before}\t${between}\t${after}`);
    const hour = period ? hourIn(period, Number(parts.hour)) : Number(parts.hour) % 24;
    const isIos = !end.startsWith(" ");
    return {
      style: `${shape}${open}${mark}${/[,،]/.test(between) ? "," : ""}${second ? "s" : ""}${isIos ? ":" : "-"}${others}`,
      isIos,
      date,
      numbers: [Number(a), Number(b), Number(c)],
      era: ERAS.get(parts.era?.toLowerCase() ?? "") ?? era,
      suggestsYearFirst:
        parts.era !== undefined || mark === "年" || (date.includes(". ") && between[0] === "."),
      seconds: (hour * 60 + Number(minute)) * 60 + Number(second ?? 0),
      length: match[0].length,
    };
  }
  return undefined;
}

export function isWhatsAppChat(head: string): boolean {
  return firstLines(head).some((line) => parseStamp(line));
}
