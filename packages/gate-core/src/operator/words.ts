import { type Clock, readPeriod, type Period } from "./period.ts";
import { DETAILS } from "./details.ts";
import type { ToolArguments } from "./request.ts";

const MAX_COUNT = 20;
const MAX_IDS = 200;
const SCOPE = /^(?:here|all)$/u;
const ID = /^#?\d{1,15}$/u;
const PERIOD = /^(?:\d.*|today|yesterday|week|month|year)$/u;
/** Phone keyboards turn "--" into a dash. */
const DASHES = /^(?:--|[—–])/u;

/** The kinds of words that a subcommand takes in chat. Telegram would take angle brackets for a tag. */
export const CHAT_WORDS = {
  count: { usage: "[count|#number]", example: "10", patterns: [/^#?[1-9]\d{0,14}$/u] },
  decision: { usage: "[#number] [undo]", example: "12", patterns: [ID, /^undo$/u] },
  reset: { usage: "[reset]", example: "reset", patterns: [/^reset$/u] },
  selection: {
    usage: "[here|all] [24h|7d|today|2026-01-05..2026-01-11]",
    example: "7d",
    patterns: [SCOPE, PERIOD],
  },
  calibration: {
    usage: "[here|all] [7d] [--apply]",
    example: "7d",
    patterns: [SCOPE, PERIOD, /^apply$/u],
  },
  confirmation: { usage: "[here]", example: "here", patterns: [/^(?:here|yes)$/u] },
  person: { usage: "PERSON [here]", example: "", patterns: undefined },
  key: { usage: "SETTING", example: "", patterns: undefined },
  setting: { usage: "SETTING VALUE", example: "", patterns: undefined },
};

export type WordKind = keyof typeof CHAT_WORDS;

export interface Typed {
  readonly args: ToolArguments;
  readonly period: Period;
  readonly scope?: string;
}

export function idsIn(words: readonly string[]): number[] {
  return words
    .filter((word) => ID.test(word))
    .slice(0, MAX_IDS)
    .map((word) => Number(word.replace("#", "")));
}

/** Nothing where a word is not one that the subcommand takes. */
export function readWords(
  kind: WordKind | undefined,
  text: string,
  clock: Clock,
): Typed | undefined {
  const typed = text.split(/\s+/u).filter(Boolean);
  if (kind === "key" || kind === "setting") return { args: { words: typed }, period: {} };
  const words = typed.map((word) => word.toLowerCase().replace(DASHES, ""));
  const confirmation = { yes: words.includes("yes"), isHere: words.includes("here") };
  if (kind === "person") {
    return {
      args: {
        ...confirmation,
        words: typed.filter((_, at) => !/^(?:yes|here)$/u.test(words[at] ?? "")),
      },
      period: {},
    };
  }
  const patterns = kind ? CHAT_WORDS[kind].patterns : [];
  const own = words.filter((word) => word !== DETAILS);
  if (!own.every((word) => patterns.some((pattern) => pattern.test(word)))) return undefined;
  const period = patterns.includes(PERIOD) ? words.find((word) => PERIOD.test(word)) : undefined;
  const count = kind === "count" ? own.find((word) => !word.startsWith("#")) : undefined;
  const ids =
    kind === "decision" || kind === "count" ? idsIn(words.filter((word) => word !== count)) : [];
  const switches = {
    undo: words.includes("undo"),
    switches: words,
    apply: words.includes("apply"),
  };
  return {
    args: {
      ...confirmation,
      ...switches,
      ids,
      limit: count ? Math.min(Number(count), MAX_COUNT) : undefined,
    },
    period: period ? readPeriod(period, clock) : {},
    scope: words.findLast((word) => SCOPE.test(word)),
  };
}
