import {
  clip,
  type GateSetup,
  type Proposal,
  type SetupAids,
} from "@openclaw-gates/gate-core/internal";
import { MAX_DESCRIPTION_LENGTH, personaIn, roomGateSetup } from "@openclaw-gates/room";
import type { ParticipationConfig } from "./config.ts";
import { ACROSS_GATEWAYS, nameOf, statedRole } from "./roster/roles.ts";
import { rosterFor } from "./roster/roster.ts";
import { sourceOf, staticListing } from "./roster/rosters.ts";

const oneLine = (text: string): string =>
  clip(text.replace(/\s+/gu, " ").trim(), MAX_DESCRIPTION_LENGTH);

/** Proposes a role from its persona for each agent that has none, and asks. */
async function proposeRoles(config: ParticipationConfig, aids: SetupAids): Promise<Proposal> {
  const { agents } = aids;
  const source = sourceOf(config, process.env);
  const listing = source === "static" ? staticListing(config) : { coworkers: agents };
  const rosters = agents.map((agent) => rosterFor(agent, listing, agents));
  const isSpread =
    source === "platform" ||
    !!config.floor.url ||
    rosters.some(({ elsewhere }) => elsewhere.length > 0);
  const notes = isSpread ? [ACROSS_GATEWAYS] : [];
  // The platform states the roles itself.
  if (source === "platform" || (agents.length < 2 && !isSpread)) return { changes: [], notes };

  const { agentDescription: given } = config;
  const forAll = typeof given === "string" ? given : undefined;
  const roles: Record<string, string> = {};
  const said: string[] = [];
  for (const { self } of rosters.filter(({ self }) => statedRole(config, self) === undefined)) {
    const name = nameOf(self);
    const proposal = oneLine(personaIn(aids.workspaceOf(self.id))?.text ?? forAll ?? "");
    const question = `What is ${name} for? Name the subjects that ${name} should answer, in one line.`;
    const role = oneLine(await aids.ask(question, proposal));
    if (role) roles[self.id] = role;
    if (role) said.push(name);
    else
      notes.push(
        `${name} has no role, so questions for ${name} may go to another agent. To give one, run setup again at a terminal, or set agentDescription.${self.id} in this plugin's config.`,
      );
  }
  if (said.length === 0) return { changes: [], notes };
  const value = { ...(typeof given === "object" && given), ...roles };
  const why = `Give ${new Intl.ListFormat("en").format(said)} a role, so that each question goes to the right agent.`;
  return { changes: [{ path: ["agentDescription"], value, why }], notes };
}

export const participationSetup: GateSetup<ParticipationConfig> = {
  ...roomGateSetup,
  prepare: proposeRoles,
  modelKey: ["classifier", "model"],
  keysOutdatedByModel: [
    ["classifier", "provider"],
    ["classifier", "authProfileId"],
  ],
};
