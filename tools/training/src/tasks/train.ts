import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TaskModel } from "../../../../packages/router-bridge/src/task/model.ts";
import {
  readEverydayExamples,
  readPublicExamples,
  readSupportLines,
  readWrittenExamples,
} from "./data.ts";
import { fit, rowOf } from "./fit.ts";
import { isInSplit, type Split } from "../rooms/splits.ts";
import { isTrainable, pickThresholds, scoreHeldOut, validationTable } from "./validate.ts";

const SHIPPED_WEIGHTS = join(
  import.meta.dirname,
  "../../../../packages/router-bridge/src/task/weights.json",
);

interface TrainingOptions {
  readonly seed?: number;
  /** Which lines the table shows. The thresholds always come from the development split. */
  readonly split?: Split;
  readonly outputFile?: string;
  readonly print?: (text: string) => void;
}

/** Validates on held-out sources, prints the table, and writes the task scorer's weights. */
export function trainTaskScorer(
  dataFolder: string,
  {
    seed = 1,
    split = "development",
    outputFile = SHIPPED_WEIGHTS,
    print = console.log,
  }: TrainingOptions = {},
): void {
  const rows = [
    ...readPublicExamples(dataFolder),
    ...readSupportLines(dataFolder),
    ...readWrittenExamples(),
    ...readEverydayExamples(),
  ].map(rowOf);
  const heldOut = scoreHeldOut(rows, seed);
  const limits = pickThresholds(heldOut.filter((_, at) => isInSplit(at, "development")));
  print(
    validationTable(
      heldOut.filter((_, at) => isInSplit(at, split)),
      limits,
    ),
  );

  const trainable = rows.filter(isTrainable);
  const model: TaskModel = { version: 1, ...limits, ...fit(trainable, seed) };
  writeFileSync(outputFile, `${JSON.stringify(model, null, 2)}\n`);
  print(
    `\nTrained on ${trainable.length} lines. Threshold ${limits.threshold}; unsure from ${limits.unsureFrom} to ${limits.sureFrom}.`,
  );
}
