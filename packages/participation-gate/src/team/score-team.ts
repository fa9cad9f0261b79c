import type { Ask, Identity, Turn } from "@openclaw-gates/gate-core";
import type { Room } from "@openclaw-gates/room";
import type { ParticipationConfig } from "../config.ts";
import { judge } from "../judge.ts";
import { promptFor } from "../prompt.ts";
import type { Rosters } from "../roster/rosters.ts";
import { byLikelihood } from "./guess.ts";
import type { Scoring } from "./scoring.ts";
import type { Team } from "./team.ts";

/** Of a longer roster the classifier sees the likeliest. */
const MAX_MEMBERS = 30;
const MAX_OTHERS = 5;

export interface ScoringParts {
  readonly config: ParticipationConfig;
  readonly team: Team;
  readonly rosters: Rosters;
  readonly room: Pick<Room, "about" | "logic">;
}

/** Chat text goes only to the model that an agent's own settings choose, so only agents with the same one share a call. */
async function classifierOf(
  { room }: ScoringParts,
  { message }: Turn,
  agent: string,
): Promise<string> {
  const route = await room.logic.classifier?.route(agent, message.place).catch(() => undefined);
  return JSON.stringify([route?.model, route?.via]);
}

async function score(
  parts: ScoringParts,
  turn: Turn,
  ask: Ask,
  sharing: readonly Identity[],
): Promise<Scoring> {
  const { config, team, rosters, room } = parts;
  const apart = team
    .membersFor(turn)
    .filter(({ id }) => !sharing.some((each) => each.id === id))
    // A line from an agent's persona goes to no model but its own.
    .map((agent) => ({ ...agent, roleSummary: rosters.statedRoleOf(agent) }));
  const likeliest = byLikelihood(turn, sharing);
  const members = likeliest.slice(0, MAX_MEMBERS);
  const others = [...apart, ...rosters.known(turn.self).elsewhere];
  const listed = [
    // In an order that hints at nothing.
    ...members.toSorted((one, other) => one.id.localeCompare(other.id)),
    ...(others.length > MAX_OTHERS ? byLikelihood(turn, others).slice(0, MAX_OTHERS) : others),
  ];
  const prompt = promptFor(turn, listed, {
    about: room.about(turn.message),
    historyCount: Math.floor(config.context.maxMessages),
  });
  const { classifierDebug, includeContent } = config.logging;
  const { each, ...answer } = await judge(turn, ask, prompt, classifierDebug && includeContent);

  // Between equal scores the guess decides, but an agent that may not be here comes last.
  const isAway = (id: string): number => Number(team.mayBeAway(id, turn.message));
  const scores = likeliest
    .map((member) => [member.id, each[listed.indexOf(member)] ?? 0] as const)
    .sort(([one, a], [other, b]) => b - a || isAway(one) - isAway(other));
  const named = members.flatMap((member) => {
    const part = answer.parts[listed.indexOf(member)];
    return part === undefined ? [] : [[member.id, part] as const];
  });
  return {
    ...answer,
    scores: new Map(scores),
    bestOfOthers: Math.max(0, ...each.slice(members.length)),
    parts: new Map(answer.parts.filter((part) => part !== undefined).length > 1 ? named : []),
  };
}

/**
 * The first agent to need the classifier asks for all, and the others take its answer or its failure.
 * `onApart` is told the ids of the members that have another classifier.
 */
export async function scoreTeam(
  parts: ScoringParts,
  turn: Turn,
  ask: Ask,
  onApart: (agents: readonly string[]) => void,
): Promise<Scoring> {
  const [line, members] = [parts.team.lineOf(turn.message), parts.team.membersFor(turn)];
  if (!line || members.length < 2) return score(parts, turn, ask, members);
  const models = await Promise.all(members.map(({ id }) => classifierOf(parts, turn, id)));
  const [own = ""] = models;
  const sharing = members.filter((_, index) => models[index] === own);
  onApart(members.flatMap((member) => (sharing.includes(member) ? [] : member.id)));

  const shared = line.scorings.get(own) ?? score(parts, turn, ask, sharing);
  line.scorings.set(own, shared);
  const scoring = await shared;
  // It was taken to be away when the others asked.
  if (!scoring.scores.has(turn.self.id)) return score(parts, turn, ask, sharing);
  turn.note(scoring.details);
  return scoring;
}
