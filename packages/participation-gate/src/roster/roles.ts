import { type Check, type Identity, quote } from "@openclaw-gates/gate-core";
import { MAX_DESCRIPTION_LENGTH } from "@openclaw-gates/room";
import type { ParticipationConfig } from "../config.ts";

const MAX_NAMED = 10;

export const ACROSS_GATEWAYS =
  "An agent can hand a question to one on another gateway only if the channel delivers bots' lines. On Slack, Discord and Matrix, set channels.<channel>.allowBots to true on each gateway. On Slack, also list each bot's user id in allowFrom.";

export const nameOf = ({ id, names }: Identity): string => names[0] ?? id;

/** One `agentDescription` for all would not tell a team's agents apart. */
export function statedRole(
  { agentDescription: given }: ParticipationConfig,
  agent: Identity,
): string | undefined {
  // An empty one says to send none.
  if (given === "") return given;
  return (typeof given === "object" ? given[agent.id] : undefined) ?? agent.roleSummary;
}

function listed(agents: readonly Identity[], spell = nameOf): string {
  const rest = agents.length > MAX_NAMED ? [`${agents.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat("en").format([...agents.slice(0, MAX_NAMED).map(spell), ...rest]);
}

function checkRoles(own: readonly Identity[], elsewhere: readonly Identity[]): Check {
  const all = [...own, ...elsewhere];
  const isShared = (agent: Identity): boolean =>
    own.some((other) => other !== agent && other.roleSummary === agent.roleSummary);
  const ownLacking = own.filter((agent) => !agent.roleSummary || isShared(agent));
  const othersLacking = elsewhere.filter(({ roleSummary }) => !roleSummary);
  const lacking = [...ownLacking, ...othersLacking];
  if (lacking.length === 0) {
    const withRole = (agent: Identity): string =>
      `${nameOf(agent)} is for ${quote(agent.roleSummary ?? "", MAX_DESCRIPTION_LENGTH)}`;
    return { name: "roles", status: "ok", detail: `${listed(all, withRole)}.` };
  }
  const fixes = [
    ownLacking.length > 0 && `Run openclaw participation setup, which asks what each agent is for.`,
    othersLacking.length > 0 && `Give ${listed(othersLacking)} a roleSummary on the roster.`,
  ];
  return {
    name: "roles",
    status: "warn",
    detail: `No role of its own is known for ${listed(lacking)}, so a question may go to the wrong agent.`,
    fix: fixes.filter(Boolean).join(" "),
  };
}

/** For the doctor. An agent alone needs no role. */
export function checkTeam(own: readonly Identity[], elsewhere: readonly Identity[]): Check[] {
  if (own.length + elsewhere.length < 2) return [];
  const handOffs = { name: "hand-offs", status: "ok", detail: ACROSS_GATEWAYS } as const;
  return [checkRoles(own, elsewhere), ...(elsewhere.length > 0 ? [handOffs] : [])];
}
