import type { Finding, Step, Turn } from "@openclaw-gates/gate-core";
import { hasQuestionMark } from "@openclaw-gates/gate-core/internal";
import type { Rosters } from "../roster/rosters.ts";
import type { Reason } from "../rules.ts";
import type { Team } from "./team.ts";

/** "8" and "yes please" are too short to bring up a subject. */
const WORDS_OF_A_SUBJECT = 3;
/** "The washer is making a terrible noise" is a request to an agent that does repairs, and talk to any other. */
const WORDS_OF_A_REPORT = 6;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

type Found = Finding<Reason> | undefined;

function hasAtLeast(count: number, text: string): boolean {
  let words = 0;
  for (const { isWordLike } of segmenter.segment(text)) if (isWordLike && ++words === count) break;
  return words === count;
}

/** Whether the agents' roles could turn the finding. */
function isDoubtful(
  { message: { text }, line }: Turn,
  { verdict, step }: Finding<Reason>,
): boolean {
  if (verdict === "speak") return hasQuestionMark(text) || hasAtLeast(WORDS_OF_A_SUBJECT, text);
  return step === "scorer" && line.to.length === 0 && hasAtLeast(WORDS_OF_A_REPORT, text);
}

/** Keeps a step that does not wait from becoming one that does. */
function mapping(step: Step<Reason>, map: (turn: Turn, found: Found) => Found): Step<Reason> {
  return {
    name: step.name,
    run(turn) {
      const found = step.run(turn);
      return found instanceof Promise ? found.then((late) => map(turn, late)) : map(turn, found);
    },
  };
}

/**
 * The reader knows no roles. A line that seems to go on with this agent may bring up a coworker's
 * subject, and one that seems mere talk may be some agent's business. Such a finding is put aside
 * for the classifier, and stands where there is none.
 */
export class Doubts {
  readonly #team;
  readonly #rosters;
  readonly #aside = new WeakMap<Turn, Finding<Reason>>();

  constructor(team: Team, rosters: Rosters) {
    this.#team = team;
    this.#rosters = rosters;
  }

  of(turn: Turn): Found {
    return this.#aside.get(turn);
  }

  /** Puts aside what the step finds, where roles could turn it. */
  doubting(step: Step<Reason>): Step<Reason> {
    return mapping(step, (turn, found) => {
      if (this.#aside.has(turn)) return undefined;
      if (!found || !isDoubtful(turn, { step: step.name, ...found })) return found;
      const teammates = this.#team.membersFor(turn).slice(1);
      const coworkers = [...teammates, ...this.#rosters.known(turn.self).elsewhere];
      if (!coworkers.some(({ roleSummary }) => roleSummary)) return found;
      this.#aside.set(turn, { verdict: found.verdict, reason: found.reason });
      return undefined;
    });
  }

  /** Where this step decides, no classifier is asked, so what was put aside stands. */
  settling(step: Step<Reason>): Step<Reason> {
    return mapping(step, (turn, found) => found && (this.of(turn) ?? found));
  }
}
