import type { Identity, Turn } from "@openclaw-gates/gate-core";
import type { ProbeForm, Probing } from "@openclaw-gates/room";
import { participationConfig } from "./config.ts";
import type { Standing } from "./floor/entry.ts";
import { judge } from "./judge.ts";
import { promptFor } from "./prompt.ts";
import type { Rosters } from "./roster/rosters.ts";
import type { Team } from "./team/team.ts";

const COWORKER: Identity = {
  id: "fenwick",
  names: ["Fenwick"],
  roleSummary: "money: bills, budgets and tax",
};

/** At the default threshold. A line passes if any of the agents would answer it. */
function form(coworkers: readonly Identity[]): ProbeForm {
  return async (line, ask) => {
    const prompt = promptFor(line, [...coworkers, line.self], { about: [], historyCount: 0 });
    const { each } = await judge({ note: () => undefined }, ask, prompt, false);
    return Math.max(...each) >= participationConfig.parse({}).classifier.threshold;
  };
}

export function participationProbing(
  rosters: Rosters,
  team: Team,
  standingOf: (turn: Turn) => Standing,
): Probing {
  return {
    forms: { alone: form([]), team: form([COWORKER]) },
    formFor(id, turn) {
      const here = turn ? team.membersFor(turn) : rosters.agents();
      const self = turn?.self ?? here.find((each) => each.id === id) ?? { id, names: [] };
      return here.length > 1 || rosters.known(self).elsewhere.length > 0 ? "team" : "alone";
    },
    isAnothers: (turn) => standingOf(turn).isWanted === true,
  };
}
