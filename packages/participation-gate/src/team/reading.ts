import type { GateLogic, Identity, Line } from "@openclaw-gates/gate-core";
import { mayName, passageOf } from "@openclaw-gates/gate-core/internal";
import type { Rosters } from "../roster/rosters.ts";
import { authorOf, type Team } from "./team.ts";

/**
 * Has a line read once for the whole team, as if its members were one agent with many names. The
 * reader then says whether the line is for an agent. It could not say for which: it knows no roles.
 */
export function readForTeam(team: Team, rosters: Rosters): NonNullable<GateLogic["readLine"]> {
  return (heard, line, read) => {
    const { message, history, self } = heard;
    const [shared, members] = [team.lineOf(message), team.membersFor(heard)];
    if (!shared || members.length < 2) return undefined;
    // With two names in it, "it is a call" would not say whose.
    const isNamed = (member: Identity): boolean => mayName(message.text, member);
    if (isNamed(self) && members.slice(1).some(isNamed)) return undefined;

    const ids = new Set(members.flatMap(({ id, senderIds = [] }) => [id, ...senderIds]));
    const asOne = (each: Line): Line => ({
      ...each,
      ...(authorOf(each, members) && { self: true, senderId: self.id }),
      to: each.to.map((id) => (ids.has(id) ? self.id : id)),
    });
    const names = [...new Set([self, ...members].flatMap((each) => each.names))];
    const all = { id: self.id, names, coworkers: rosters.known(self).elsewhere };
    return (shared.reading ??= read(passageOf(history.map(asOne), asOne(line), all)));
  };
}
