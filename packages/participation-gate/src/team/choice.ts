import { setTimeout as sleep } from "node:timers/promises";
import { type Ask, type Finding, quote, type Review, type Turn } from "@openclaw-gates/gate-core";
import { type Conclusion, fold, type Reasons } from "@openclaw-gates/gate-core/internal";
import { asksAgents } from "@openclaw-gates/room";
import type { Standing } from "../floor/entry.ts";
import { callsAllAgents, type Reason } from "../rules.ts";
import type { Doubts } from "./doubts.ts";
import { byLikelihood } from "./guess.ts";
import { scoreTeam, type ScoringParts } from "./score-team.ts";
import type { Scoring } from "./scoring.ts";
import { shareOf, type TeamLine } from "./team.ts";

/** For an agent that has its copy, and is still deciding. They share their slow work, so it is seldom reached. */
const DECIDING_MS = 300;
const PART_LIMIT = 200;

export interface ChoiceParts extends ScoringParts {
  readonly reasons: Reasons;
  readonly doubts: Doubts;
  readonly thresholdAt: (turn: Turn) => number;
}

/** The classifier's words are passed on only if they are the sender's own. */
function partNote(part: string, { message }: Turn): string {
  const words = part.replace(/(?:…|\.{3})$/u, "").trim();
  const yours =
    words && fold(message.text).includes(fold(words))
      ? `the one with the words ${quote(words, PART_LIMIT)}`
      : "the one that fits your role";
  return `The new message holds several requests. Answer only ${yours}. A coworker answers the rest.`;
}

/** Chooses which of the gateway's agents answers a line that calls none of them. */
export class Choice {
  readonly #parts;
  readonly #standings = new WeakMap<Turn, Standing>();

  constructor(parts: ChoiceParts) {
    this.#parts = parts;
  }

  standingOf(turn: Turn): Standing {
    const standing = this.#standings.get(turn) ?? {
      apart: [],
      isForEveryone: callsAllAgents(turn.message.text),
    };
    this.#standings.set(turn, standing);
    return standing;
  }

  /** Whether this agent would answer, by the team's scores. The review then leaves only the best. */
  async classify(turn: Turn, ask: Ask): Promise<Finding<Reason>> {
    const { config, doubts, thresholdAt } = this.#parts;
    const standing = this.standingOf(turn);
    const scoring = await scoreTeam(this.#parts, turn, ask, (apart) => (standing.apart = apart));
    const { scores, bestOfOthers } = scoring;
    const [score, threshold] = [scores.get(turn.self.id) ?? 0, thresholdAt(turn)];
    const { sender, text } = turn.message;
    // If none is sure of a question to the agents, the best of them answers.
    const needsOne = config.floor.enabled && !sender.isBot && asksAgents(text);
    const ranked = [...scores]
      .filter(([, each]) => needsOne || each >= threshold)
      .map(([id]) => id);
    const place = ranked.indexOf(turn.self.id);
    standing.ahead = place < 0 ? ranked : ranked.slice(0, place);
    standing.isForEveryone ||= scoring.everyone;
    standing.isWanted = Math.max(bestOfOthers, ...scores.values()) >= threshold;

    const aside = doubts.of(turn);
    const followUp = aside?.verdict === "speak" ? aside : undefined;
    if (score >= threshold) {
      this.#givePart(turn, scoring);
      return { verdict: "speak", reason: followUp?.reason ?? "classifier_true", score, threshold };
    }
    // A teammate that was preferred may yet drop out, so that case is left to the review.
    const isAnothers = bestOfOthers >= threshold || (!config.floor.enabled && ranked.length > 0);
    if (followUp && !isAnothers) return followUp;
    if (needsOne) return { verdict: "speak", reason: "best_available", score, threshold };
    return { verdict: "skip", reason: "classifier_false", score, threshold };
  }

  /** It goes after the reviews that may stop an agent, so that the next one answers in its place. */
  readonly review: Review<Reason> = {
    name: "floor",
    run: (turn, conclusion) => {
      const line = this.#parts.team.lineOf(turn.message);
      return line && this.#choose(line, turn, conclusion);
    },
    // No review runs on a line that no gate may skip.
    commit: ({ message }, { verdict }) => {
      const line = this.#parts.team.lineOf(message);
      if (line) shareOf(line, message.agent).speaks.resolve(verdict === "speak");
    },
  };

  #givePart(turn: Turn, { parts }: Scoring): void {
    const [part, line] = [parts.get(turn.self.id), this.#parts.team.lineOf(turn.message)];
    if (part === undefined) return;
    this.standingOf(turn).hasPart = true;
    if (line && turn.mode === "enforce") shareOf(line, turn.self.id).note = partNote(part, turn);
  }

  #choose(line: TeamLine, turn: Turn, conclusion: Conclusion): ReturnType<Review<Reason>["run"]> {
    const { config, reasons, team } = this.#parts;
    const { verdict, reason, score, threshold } = conclusion;
    const standing = this.standingOf(turn);
    const decide = (speaks: boolean): undefined => {
      if (speaks) line.speakers.add(turn.self.id);
      shareOf(line, turn.self.id).speaks.resolve(speaks);
    };
    const mayBeAway = (agents: readonly string[] = []): boolean =>
      agents.length > 0 && agents.every((agent) => team.mayBeAway(agent, turn.message));
    if (verdict !== "speak") {
      // The line wants an answer, and those who fit it better may not be in this room.
      if (reason === "classifier_false" && mayBeAway(standing.ahead))
        standing.runnerUp = { conclusion, mayBeAlone: true };
      return decide(false);
    }
    // With a part of the message missing, nobody can tell whom it calls.
    const isCalled =
      reasons[reason]?.isCall || reason === "mention_required" || reason === "incomplete_message";
    if (isCalled || standing.isForEveryone || standing.hasPart || !config.floor.enabled)
      return decide(true);

    const ahead = standing.ahead ?? this.#guessAhead(line, turn);
    return this.#isTaken(line, ahead, conclusion).then((isTaken) => {
      if (!isTaken && [...line.speakers].every((agent) => standing.apart.includes(agent)))
        return decide(true);
      decide(false);
      standing.runnerUp = { conclusion, mayBeAlone: mayBeAway(ahead) };
      return { verdict: "skip", reason: "floor_yielded", score, threshold };
    });
  }

  #guessAhead(line: TeamLine, turn: Turn): readonly string[] {
    // Its name may be in the line, in a form that the guess does not know.
    if (turn.call === "unsure") return [];
    line.guess ??= byLikelihood(turn, this.#parts.team.membersFor(turn)).map(({ id }) => id);
    const { apart } = this.standingOf(turn);
    const place = line.guess.indexOf(turn.self.id);
    return line.guess.slice(0, Math.max(0, place)).filter((agent) => !apart.includes(agent));
  }

  /** Nobody waits for a copy that has yet to come: its agent will reach the same verdict from the same facts. */
  async #isTaken(
    line: TeamLine,
    ahead: readonly string[],
    { step, reason }: Conclusion,
  ): Promise<boolean> {
    const { goesOn, isJudged } = this.#parts.reasons[reason] ?? {};
    // Such a rule speaks of this agent's own exchange, and says nothing of the others.
    const wouldSpeak = step !== "rule" || !(goesOn ?? isJudged);
    const timeUp = ahead.length > 0 ? sleep(DECIDING_MS, wouldSpeak, { ref: false }) : false;
    for (const agent of ahead) {
      const { event, speaks } = shareOf(line, agent);
      if (event ? await Promise.race([speaks.promise, timeUp]) : wouldSpeak) return true;
    }
    return false;
  }
}
