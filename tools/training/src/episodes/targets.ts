import type { Row } from "../data/room.ts";

/** For each output in the model's order: what is right, and how much that counts. */
export interface Taught {
  readonly targets: readonly number[];
  readonly weights: readonly number[];
}

export interface Lesson extends Pick<Row, "label" | "marks"> {
  /** The line holds the agent's name, or a like word. */
  readonly isNamed: boolean;
  /** Its source marks the answers to the room's questions. */
  readonly marksAnswers?: boolean;
  readonly isCoding?: boolean;
  readonly weight?: number;
}

/** Emergencies are few, and missing one is the worst fault. */
const URGENT_WEIGHT = 2;

function audienceOf({ label, marks }: Lesson): [agent: number, room: number, person: number] {
  if (label === "directed") return [1, 0, 0];
  if (marks?.includes("r") || (label === "open" && marks === undefined)) return [0, 1, 0];
  return label === "open" ? [0.5, 0, 0.5] : [0, 0, 1];
}

export function taught(lesson: Lesson): Taught {
  const { label, marks, isNamed, marksAnswers, weight = 1 } = lesson;
  const has = (mark: string): boolean => marks?.includes(mark) ?? false;
  const isMarked = marks !== undefined;
  const audienceWeight = label ? weight : 0;
  // People ask one another for changes to code too, and the days do not mark those.
  const codingWeight = lesson.isCoding !== undefined ? 2 : label === "directed" && isMarked ? 1 : 0;
  const outputs: [right: number | boolean, weight: number][] = [
    ...audienceOf(lesson).map((share): [number, number] => [share, audienceWeight]),
    [has("u"), has("u") ? URGENT_WEIGHT : isMarked ? 1 : 0.3 * audienceWeight],
    [has("n"), marksAnswers ? 1 : 0],
    [has("c"), isMarked && isNamed ? 2 : 0],
    [has("t"), isMarked ? 1 : 0],
    [lesson.isCoding ?? has("k"), codingWeight || (label === "other" && !has("r") ? 0.15 : 0)],
  ];
  return {
    targets: outputs.map(([right]) => Number(right)),
    weights: outputs.map(([, counts]) => counts),
  };
}
