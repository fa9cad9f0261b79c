import { scoreExcerpt, type TaskModel } from "../../../../packages/router-bridge/src/task/model.ts";
import { ruleFor } from "../../../../packages/router-bridge/src/task/rules.ts";
import { WRITTEN_SOURCE } from "./data.ts";
import { fit, rounded, type Row } from "./fit.ts";

interface HeldOutRow extends Row {
  /** From a model that never saw this row's source. A rule's verdict counts as 0 or 1. */
  readonly score: number;
}

/**
 * The only public sources that may shape the weights, each with the fold that it is held out in.
 * A source that is not listed, as the share-alike ones are not, is only ever scored.
 */
const FOLD_OF_SOURCE: ReadonlyMap<string, string> = new Map([
  ...[
    "mbpp",
    "web-bench",
    "editeval",
    "vite-commits",
    "clinc150",
    "hwu64",
    "longbench-write",
    "self-instruct-user",
  ].map((source) => [source, source] as const),
  // Translations repeat the questions, and Vicuna's come from the same authors.
  ...["mt-bench", "mt-bench-translated", "vicuna-bench"].map(
    (source) => [source, "lmsys"] as const,
  ),
]);

/** These are in every fold's training, so they are never scored. */
const ALWAYS_TRAINED = new Set([WRITTEN_SOURCE, "ubuntu-irc-train"]);

const isSupport = ({ source }: Row): boolean => source.includes("irc");

export function isTrainable({ source }: Row): boolean {
  return ALWAYS_TRAINED.has(source) || FOLD_OF_SOURCE.has(source);
}

/** Scores every public row with a model trained without its whole source. */
export function scoreHeldOut(rows: readonly Row[], seed: number): HeldOutRow[] {
  const trainable = rows.filter(isTrainable);
  const folds = Map.groupBy(
    rows.filter(({ source }) => !ALWAYS_TRAINED.has(source)),
    ({ source }) => FOLD_OF_SOURCE.get(source),
  );
  return [...folds.values()].flatMap((heldOut) => {
    const sources = new Set(heldOut.map(({ source }) => source));
    const model = fit(
      trainable.filter(({ source }) => !sources.has(source)),
      seed,
    );
    return heldOut.map((row) => {
      const rule = ruleFor(row.excerpt);
      const score =
        rule === undefined ? scoreExcerpt(model, row.excerpt) : Number(rule === "code_work");
      return { ...row, score };
    });
  });
}

type Thresholds = Pick<TaskModel, "threshold" | "unsureFrom" | "sureFrom">;

/** Inside the 1% that is promised, because an unseen source may be harder than these. */
const CHAT_DELEGATED = 0.008;
const CHAT_DELEGATED_UNASKED = 0.002;
const CODING_KEPT_UNASKED = 0.01;
/** Its one-liners are labelled coding, but the native agent can answer them. */
const UNCOUNTED_SOURCE = "conala";

function counted(rows: readonly HeldOutRow[], isCoding: boolean): HeldOutRow[] {
  return rows.filter(
    (row) => row.isCoding === isCoding && row.source !== UNCOUNTED_SOURCE && !isSupport(row),
  );
}

function quantile(rows: readonly HeldOutRow[], share: number): number {
  const score = rows.map((row) => row.score).sort((a, b) => a - b)[Math.floor(share * rows.length)];
  if (score === undefined) {
    throw new Error("The task data needs both coding and chat lines from a trainable source.");
  }
  return rounded(score);
}

/** Sources that may not shape the weights have no say in the thresholds either. */
export function pickThresholds(heldOut: readonly HeldOutRow[]): Thresholds {
  const rows = heldOut.filter(isTrainable);
  const chat = counted(rows, false);
  const threshold = quantile(chat, 1 - CHAT_DELEGATED);
  return {
    threshold,
    unsureFrom: Math.min(threshold, quantile(counted(rows, true), CODING_KEPT_UNASKED)),
    sureFrom: quantile(chat, 1 - CHAT_DELEGATED_UNASKED),
  };
}

/** A Markdown table with a row for each source and label, then the totals. */
export function validationTable(heldOut: readonly HeldOutRow[], limits: Thresholds): string {
  const bySource = Map.groupBy(
    heldOut,
    (row) => `${row.isCoding ? "coding" : isSupport(row) ? "support" : "chat"} | ${row.source}`,
  );
  const groups: [string, HeldOutRow[]][] = [
    ...[...bySource].sort(([a], [b]) => (a < b ? -1 : 1)),
    ["chat | all", counted(heldOut, false)],
    [`coding | all but ${UNCOUNTED_SOURCE}`, counted(heldOut, true)],
  ];
  const lines = groups.map(([name, rows]) => {
    const share = (from: number, below = Infinity): string => {
      const within = rows.filter(({ score }) => score >= from && score < below);
      return `${((100 * within.length) / rows.length).toFixed(1)}%`;
    };
    return `| ${name} | ${rows.length} | ${share(limits.threshold)} | ${share(limits.unsureFrom, limits.sureFrom)} |`;
  });
  return [
    "| Label | Source | Lines | Delegated by best guess | Unsure |",
    "| --- | --- | --: | --: | --: |",
    ...lines,
  ].join("\n");
}
