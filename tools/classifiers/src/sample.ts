import { hash } from "node:crypto";
import { basename } from "node:path";
import type { Row } from "./replay.ts";

const SEED = "classifiers-1";

/** `open` lines have no right answer, and are not measured. */
export const RIGHT_VERDICT = { directed: "speak", other: "skip" } as const;
export type Label = keyof typeof RIGHT_VERDICT;

/**
 * Up to `size` undecided lines of each label. Each line has a fixed rank of its own, so the two
 * gates, and later versions of the local steps, get the same lines wherever they can.
 */
export function drawSample(rows: readonly Row[], size: number): Row[] {
  return Object.keys(RIGHT_VERDICT).flatMap((label) =>
    rows
      .filter((row) => row.label === label && row.verdict === "ask")
      .map((row) => ({ row, rank: hash("sha256", `${SEED} ${basename(row.file)} ${row.id}`) }))
      .sort((one, other) => (one.rank < other.rank ? -1 : 1))
      .slice(0, size)
      .map(({ row }) => row),
  );
}
