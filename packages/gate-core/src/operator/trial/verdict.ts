import type { Setting } from "../../gate/past-decision.ts";
import type { GateKind } from "../../model/gate-kind.ts";
import { count } from "../wording.ts";
import { type RecordedLine, sideOf, type Trial, type Trials } from "./trial.ts";

/** What trying the settings showed about one line. */
export interface Advice {
  /** Whole sentences: what else the setting turns, or why none is offered. */
  readonly words: string;
  /** Only one that turned the line. */
  readonly setting?: Setting;
}

/** The trial puts the line on the other side, for certain. */
export function turns({ moved }: Trial, line: RecordedLine): boolean {
  const side = moved.get(line);
  return side !== undefined && side !== "undecided" && side !== sideOf(line);
}

/** How many lines it moves that nobody has found wrong. One that was right counts double. */
export function harmOf({ moved }: Trial): number {
  return [...moved.keys()].reduce((sum, { isRight }) => sum + (isRight ? 2 : +(isRight ?? 1)), 0);
}

/** What a setting does to the lines that it is not meant for. */
export function sideEffects(
  kind: GateKind,
  { asItIs }: Trials,
  { moved }: Trial,
  meant: readonly RecordedLine[],
): string {
  const others = [...moved].filter(([line]) => !meant.includes(line));
  const tried = asItIs.size - meant.length;
  if (tried === 0) return "No other line was there to try, so what else it turns is not known.";
  const outcomes = {
    passed: "passed, each at the cost of an answer",
    claimed: kind.claimed,
    undecided: "left for a model to check",
  };
  const parts = Object.entries(outcomes).flatMap(([wanted, words]) => {
    const many = others.filter(([, side]) => side === wanted).length;
    return many === 0 ? [] : `${count(many)} more would be ${words}`;
  });
  const among = `Of the ${count(tried, "other line")} tried`;
  if (parts.length === 0) return `${among}, none would change.`;
  const known = [
    [false, "had gone wrong too"],
    [true, "had been decided rightly"],
  ] as const;
  const notes = known.flatMap(([wasRight, words]) => {
    const many = others.filter(([{ isRight }]) => isRight === wasRight).length;
    return many === 0 ? [] : ` ${count(many)} of those ${words}.`;
  });
  return `${among}, ${parts.join(", and ")}.${notes.join("")}`;
}

/** Offers the setting that turns the line and least else. */
export function adviceOn(kind: GateKind, tried: Trials, line: RecordedLine): Advice {
  const { asItIs, trials } = tried;
  const outcomes = {
    passed: "passed",
    claimed: kind.claimed,
    undecided: "left for a model to check",
  };
  const now = asItIs.get(line)?.side;
  if (now === undefined) return { words: "The gate is off there, so no setting was tried." };
  if (now !== sideOf(line)) {
    const words = `Tried again as things stand now, it would be ${outcomes[now]}, so no setting is offered.`;
    return { words };
  }
  const [best] = trials.filter((it) => turns(it, line)).sort((a, b) => harmOf(a) - harmOf(b));
  if (best) {
    const turned = outcomes[now === "passed" ? "claimed" : "passed"];
    const words = `The setting below was tried: with it, this line is ${turned}. ${sideEffects(kind, tried, best, [line])}`;
    return { words, setting: best.setting };
  }
  const unsure = trials.some(({ moved }) => moved.has(line))
    ? " At best a model would check it, and none was asked now."
    : "";
  return { words: `The room's settings were tried one at a time, and none turned it.${unsure}` };
}
