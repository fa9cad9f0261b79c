import type { Transcript } from "@openclaw-gates/chat-exports";
import { addUsage, type Decision } from "../../model/decision.ts";
import type { Identity } from "../../model/message.ts";
import type { Classifier } from "../../providers/classifier.ts";
import { createRegistry } from "../../store/registry.ts";
import { memoryScopedState } from "../../store/scoped-state.ts";
import { createPlayer, type Outcome, type Player, type Setup } from "./player.ts";
import { agentCalled, nameOf } from "./team.ts";

type Line = Parameters<Player["hear"]>[0];

/** `agents` has the names of those that would answer. */
export type TeamOutcome = Outcome & { readonly agents?: readonly string[] };

/** The line as a whole: it is answered if any agent answers it, and costs what they all spent. */
function together(outcomes: readonly Outcome[], team: readonly Identity[]): TeamOutcome {
  const isAnswer = ({ verdict }: Outcome): boolean => verdict !== "skip" && verdict !== "ask";
  // An agent that only yielded has the least to say about why nobody answered.
  const weight = (outcome: Outcome): number =>
    isAnswer(outcome)
      ? 4
      : outcome.verdict === "ask"
        ? 3
        : outcome.decision.step === "floor"
          ? -1
          : (outcome.decision.score ?? 0);
  const main = (): Outcome =>
    outcomes.reduce((best, each) => (weight(each) > weight(best) ? each : best));
  // A held line's outcome changes later, so nothing is copied.
  return {
    get message() {
      return main().message;
    },
    get verdict() {
      return main().verdict;
    },
    get reason() {
      return main().reason;
    },
    get showsMissOf() {
      return outcomes.find((each) => each.showsMissOf)?.showsMissOf;
    },
    get isHeld() {
      return outcomes.some(({ isHeld }) => isHeld);
    },
    get agents() {
      return team.filter((_, at) => outcomes[at] && isAnswer(outcomes[at])).map(nameOf);
    },
    get decision() {
      return outcomes.reduce<Decision>(
        (sum, { decision: { calls, usage } }) => ({
          ...sum,
          calls: sum.calls + calls,
          usage: usage ? addUsage(sum.usage, usage) : sum.usage,
        }),
        { ...main().decision, calls: 0, usage: undefined },
      );
    },
  };
}

/** Several agents in one room, who share what they would share on one gateway. */
export function createTeamPlayer(
  setup: Setup,
  room: Pick<Transcript, "place" | "isDirect">,
  team: readonly Identity[],
): Omit<Player, "hear"> & { hear(line: Line): Promise<TeamOutcome> } {
  const shared = { registry: createRegistry(), settings: memoryScopedState(), agents: team };
  // The host may know none of these agents, so all ask with the credentials of one that it does.
  const asOne = (real: Classifier | undefined): Classifier | undefined =>
    real && {
      route: (_agent, place) => real.route(setup.agent, place),
      ask: (question, call) => real.ask(question, { ...call, agent: setup.agent }),
    };
  const classifier: Setup["classifier"] = (choice) => asOne(setup.classifier?.(choice));
  const players = team.map(({ id, names }) =>
    createPlayer({ ...setup, agent: id, classifier, shared }, { ...room, names }),
  );
  const [first] = players;
  if (!first) throw new Error("A team has at least one agent.");
  /** By the export's own id, as far as the agents have written. */
  const bySenderId = new Map<string, Identity>();

  function copyFor(agent: Identity, line: Line): Line {
    const { tagged = [], replyTo } = line;
    const others = tagged.filter((id) => (bySenderId.get(id) ?? agentCalled(team, id)) !== agent);
    if (others.length < tagged.length) return { ...line, mention: "tag", tagged: others };
    const isReply = replyTo && agentCalled(team, replyTo.name, replyTo.id) === agent;
    return isReply ? { ...line, mention: "reply", replyTo: undefined } : line;
  }

  return {
    runtime: first.runtime,
    tick(line) {
      const due = players.flatMap((player) => player.tick(line) ?? []);
      return due.length > 0 ? Promise.all(due) : undefined;
    },
    prepare: (lines) => first.prepare(lines),
    say(line) {
      const author = agentCalled(team, line.sender?.name, line.sender?.id);
      if (author && line.sender) bySenderId.set(line.sender.id, author);
      return (players.find((_, at) => team[at] === author) ?? first).say(line);
    },
    async hear(line) {
      const copies = team.flatMap((agent, at) => players[at]?.hear(copyFor(agent, line)) ?? []);
      return together(await Promise.all(copies), team);
    },
  };
}
