import { type Classifier, parseConfig } from "@openclaw-gates/gate-core/internal";
import { createTeamPlayer, type TeamOutcome } from "@openclaw-gates/gate-core/tools";
import { participationGate as gate } from "../../../../packages/participation-gate/src/gate.ts";
import type { TeamDay } from "../data/team-days.ts";

type Row = TeamDay["rows"][number];

export interface Taken {
  readonly row: Row;
  readonly agents: readonly string[];
  readonly reason: string;
  readonly calls: number;
}

const ROOM = { place: { channel: "replay", chat: "room" }, isDirect: false };

/** Answers from the label of the line that is being decided. */
function knowing(current: () => Row | undefined): Classifier {
  return {
    route: () => Promise.resolve({ model: "labels", via: "a script" }),
    ask() {
      const each = <Value>(value: Value): Record<string, Value> =>
        Object.fromEntries((current()?.meant ?? []).map((name) => [name, value]));
      const text = JSON.stringify({ participationScores: each(0.95), parts: each("") });
      return Promise.resolve({ kind: "text", text, usage: { inputTokens: 0, outputTokens: 0 } });
    },
  };
}

/** Runs a day through participation-gate, as `replay --agent` does. */
export async function replayTeam({ team, rows }: TeamDay, knows: boolean): Promise<Taken[]> {
  let current: Row | undefined;
  const classifier = knows ? knowing(() => current) : undefined;
  const setup = { gate, config: parseConfig(gate, {}), agent: "main", local: !knows };
  const player = createTeamPlayer({ ...setup, classifier: () => classifier }, ROOM, team);
  const outcomes: [Row, TeamOutcome][] = [];
  for (const [id, row] of rows.entries()) {
    const { at, text, self, media, replyTo, sender: name } = (current = row);
    const line = {
      ...{ id, at, text, self, sender: { id: name, name, isBot: false } },
      media: media === "image" ? ("photo" as const) : media,
      replyTo: replyTo === undefined ? undefined : { id: replyTo, name: replyTo },
    };
    await player.tick(line);
    // Whom an agent answered is a fact of the chat, whichever agent the replay chose.
    const asker = rows.slice(0, id).findLast(({ meant }) => meant.includes(name))?.sender;
    if (self) player.say({ ...line, to: asker === undefined ? [] : [asker] });
    else outcomes.push([row, await player.hear(line)]);
  }
  // The outcome of a held line changes when its wait ends.
  await player.runtime.logic.waiting?.tick(Number.MAX_VALUE);
  return outcomes.map(([row, { agents = [], reason, decision }]) => {
    if (decision.failure && decision.failure !== "no_classifier")
      throw new Error(`A decision failed: ${decision.failure}.`);
    return { row, agents, reason, calls: decision.calls };
  });
}

const isRight = ({ row, agents }: Taken): boolean =>
  row.meant.every((name) => agents.includes(name));
const hasTooMany = ({ row, agents }: Taken): boolean =>
  agents.length > (row.label === "open" ? 1 : row.meant.length);

export const isMistake = (taken: Taken): boolean => !isRight(taken) || hasTooMany(taken);

/** The figures of team-days/README.md, and the classifier calls for each line. */
export function figuresOf(all: readonly Taken[]): string[] {
  const directed = all.filter(({ row }) => row.label === "directed");
  const share = (lines: readonly Taken[], isCounted: (taken: Taken) => boolean): string => {
    const hits = lines.filter(isCounted).length;
    return `${((100 * hits) / lines.length).toFixed(1)}% (${hits} of ${lines.length})`;
  };
  return [
    share(directed, isRight),
    share(directed, (taken) => !isRight(taken) && taken.agents.length > 0),
    share(directed, ({ agents }) => agents.length === 0),
    share(all, hasTooMany),
    (all.reduce((sum, { calls }) => sum + calls, 0) / all.length).toFixed(2),
  ];
}
