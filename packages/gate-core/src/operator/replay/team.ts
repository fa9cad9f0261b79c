import type { BadLine, Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import { fold } from "@openclaw-gates/reader";
import type { Identity } from "../../model/message.ts";
import { UsageError } from "../flags.ts";

/** Each agent has every line decided for it. */
const MAX_AGENTS = 50;

/** A line of a team's room. `meant` has the names of the agents that its label gives. */
export type TeamLine = TranscriptLine & { readonly meant?: readonly string[] };

export const nameOf = ({ id, names }: Identity): string => names[0] ?? id;

/** The agent that goes by one of these names or ids. */
export function agentCalled(
  team: readonly Identity[],
  ...names: (string | undefined)[]
): Identity | undefined {
  const plain = (name: string): string => fold(name).replace(/^@/u, "");
  const wanted = names.flatMap((name) => (name === undefined ? [] : plain(name)));
  const goesBy = (own: readonly string[]): boolean =>
    own.some((name) => wanted.includes(plain(name)));
  return (
    team.find(({ names, senderIds = [] }) => goesBy([...names, ...senderIds])) ??
    team.find(({ id }) => goesBy([id]))
  );
}

/** Those of `--agent name` or `--agent name=role`, else all that the config lists. Nothing for an agent alone. */
export function teamOf(
  typed: readonly string[],
  listed: readonly Identity[],
): Identity[] | undefined {
  const named = typed.map((each): Identity => {
    const [name = "", role] = each.split(/=(.*)/su).map((part) => part.trim());
    if (name === "") throw new UsageError('--agent takes a name, as in --agent "Bo=billing".');
    const known = agentCalled(listed, name) ?? { id: fold(name), names: [name] };
    return { ...known, roleSummary: role || known.roleSummary };
  });
  const twice = named.find(({ id }, index) => named.findIndex((each) => each.id === id) < index);
  if (twice) throw new UsageError(`--agent names ${nameOf(twice)} twice. Name each agent once.`);
  const team = named.length > 0 ? named : [...listed];
  if (team.length > MAX_AGENTS) {
    throw new UsageError(
      `A replay takes up to ${MAX_AGENTS} agents, and there are ${team.length}. Choose those in this chat with --agent.`,
    );
  }
  return named.length > 0 || team.length > 1 ? team : undefined;
}

function inTeam(line: TranscriptLine, team: readonly Identity[]): TeamLine {
  const { sender, replyTo, label } = line;
  if (agentCalled(team, sender?.name, sender?.id))
    return { ...line, self: true, to: line.to ?? (replyTo && [replyTo.id]) };
  const meant = label?.split("+").map((name) => agentCalled(team, name.trim()));
  return meant?.every((agent) => agent !== undefined)
    ? { ...line, label: "directed", meant: meant.map(nameOf) }
    : line;
}

/** The room with every agent's lines marked as the team's own. */
export function asTeams(room: Transcript, team: readonly Identity[]): Transcript {
  async function* lines(): AsyncGenerator<TeamLine | BadLine> {
    for await (const line of room.lines) yield "problem" in line ? line : inTeam(line, team);
  }
  const names = team.flatMap((agent) => (agent.names.length > 0 ? agent.names : agent.id));
  return { ...room, names, lines: { [Symbol.asyncIterator]: lines } };
}
