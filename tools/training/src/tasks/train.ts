import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TaskModel } from "../../../../packages/router-bridge/src/task/model.ts";
import { readPublicExamples, readWrittenExamples } from "./data.ts";
import { fit, rowOf } from "./fit.ts";
import { isTrainable, pickThresholds, scoreHeldOut, validationTable } from "./validate.ts";

const SHIPPED_WEIGHTS = join(
  import.meta.dirname,
  "../../../../packages/router-bridge/src/task/weights.json",
);

interface TrainingOptions {
  readonly seed?: number;
  readonly outputFile?: string;
  readonly print?: (text: string) => void;
}

/** Validates on held-out sources, prints the table, and writes the task scorer's weights. */
export function trainTaskScorer(
  dataFolder: string,
  { seed = 1, outputFile = SHIPPED_WEIGHTS, print = console.log }: TrainingOptions = {},
): void {
  const rows = [...readPublicExamples(dataFolder), ...readWrittenExamples()].map(rowOf);
  const heldOut = scoreHeldOut(rows, seed);
  const limits = pickThresholds(heldOut);
  print(validationTable(heldOut, limits));

  const trainable = rows.filter(isTrainable);
  const model: TaskModel = { version: 1, ...limits, ...fit(trainable, seed) };
  writeFileSync(outputFile, `${JSON.stringify(model, null, 2)}\n`);
  print(
    `\nTrained on ${trainable.length} lines. Threshold ${limits.threshold}; unsure from ${limits.unsureFrom} to ${limits.sureFrom}.`,
  );
}
