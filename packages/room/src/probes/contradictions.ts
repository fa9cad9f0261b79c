import { type Heard, THRESHOLDS } from "@openclaw-gates/gate-core/internal";
import { seemsForOthers } from "../steps/reader-verdicts.ts";

/** Lines in a row. Silence is the worse mistake, so it is looked into sooner. */
const RUNS = { skips: 3, passes: 10 };
/** A strict prompt contradicts the reader all day, so each run that was no fault doubles the next. */
const MAX_FACTOR = 16;

/** The reader would not skip the line if it had to decide alone. */
export function seemsWanted(heard: Heard): boolean {
  return !seemsForOthers(heard) || (heard.reading?.agent ?? 1) >= THRESHOLDS.guess;
}

/** Notices when a classifier's verdicts keep going against the reader. */
export class Contradictions {
  /** By message, since each agent of a team reports the same verdict. */
  readonly #runs = { skips: new Set<string>(), passes: new Set<string>() };
  #factor = 1;

  /** True when a run has grown long enough to have the classifier tested again. */
  add(heard: Heard, isPassed: boolean): boolean {
    const { skips, passes } = this.#runs;
    const isWanted = seemsWanted(heard);
    if (!isPassed) passes.clear();
    else if (isWanted) skips.clear();
    if (isPassed === isWanted) return false;

    const kind = isPassed ? "passes" : "skips";
    const { place, id, at } = heard.message;
    const run = this.#runs[kind].add(`${place.chat} ${id ?? at}`);
    if (run.size < RUNS[kind] * this.#factor) return false;
    run.clear();
    this.#factor = Math.min(this.#factor * 2, MAX_FACTOR);
    return true;
  }
}
