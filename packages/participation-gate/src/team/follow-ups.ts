import type { Finding, Step, Turn } from "@openclaw-gates/gate-core";
import { hasQuestionMark, hasWords, splitWords } from "@openclaw-gates/gate-core/internal";
import type { Rosters } from "../roster/rosters.ts";
import type { Reason } from "../rules.ts";
import type { Team } from "./team.ts";

/** "8" and "yes please" are too short to bring up a subject. */
const MAX_BARE_WORDS = 2;

type Found = Finding<Reason> | undefined;

function mayChangeSubject(text: string): boolean {
  return (
    hasWords(text) && (hasQuestionMark(text) || splitWords(text).words.length > MAX_BARE_WORDS)
  );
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
 * A line that seems to go on with this agent may bring up a coworker's subject, and only the roles
 * can tell. So the finding is put aside, and stands unless the line turns out to be another's.
 */
export class FollowUps {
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

  /** Puts aside what the step would pass. */
  doubting(step: Step<Reason>): Step<Reason> {
    return mapping(step, (turn, found) => {
      if (this.#aside.has(turn)) return undefined;
      if (found?.verdict !== "speak" || !mayChangeSubject(turn.message.text)) return found;
      const teammates = this.#team.membersFor(turn).slice(1);
      const coworkers = [...teammates, ...this.#rosters.known(turn.self).elsewhere];
      if (!coworkers.some(({ roleSummary }) => roleSummary)) return found;
      this.#aside.set(turn, { verdict: "speak", reason: found.reason });
      return undefined;
    });
  }

  /** Where this step decides, no classifier is asked, so what was put aside stands. */
  settling(step: Step<Reason>): Step<Reason> {
    return mapping(step, (turn, found) => found && (this.of(turn) ?? found));
  }
}
