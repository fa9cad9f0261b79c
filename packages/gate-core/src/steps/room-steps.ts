import type { Finding } from "../model/decision.ts";
import { addingNames } from "../model/identity.ts";
import type { Identity } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { failOpenReason } from "../pipeline/runner.ts";
import type { FailedStep, Step, Turn } from "../pipeline/step.ts";
import type { Services } from "../gate/services.ts";
import {
  confidentAudience,
  guessAudience,
  ROOM_THRESHOLDS,
  type RoomScores,
  scoreRoom,
} from "../scorer/score.ts";
import { isBareEmoji } from "../text/wordless.ts";
import { answerStep } from "./addressed.ts";
import { snoozeLeftMs } from "./snooze.ts";
import { isOnlyForTagged, mayBeCalled } from "./for-others.ts";
import { type RoomGateConfig, type RoomPolicy, roomPolicy } from "./settings.ts";

const MAY_BE_OPEN = 0.2;

/** The steps that both room gates share, bound to one gate's config. */
export interface RoomSteps {
  /** Skips bare emoji and stickers, and applies the `media` setting. */
  readonly wordless: Step;
  /** Passes the answer to the agent's question, but in a small room leaves that to the classifier. */
  readonly answer: Step;
  /** Settles what the local scorer is sure of. */
  readonly scorer: Step;
  /** Skips a line that tags only somebody else. */
  readonly taggedOthers: Step;
  /** Whether this room uses the classifier: the `when` of a classifier step. */
  readonly usesClassifier: (turn: Turn) => boolean;
  /** Whether the main model may classify here: the `lastResort` of a model choice. */
  readonly lastResort: (place: Place | undefined) => boolean;
  /** The agent with a room's own `names`. */
  readonly named: (self: Identity, place: Place | undefined) => Identity;
  /** The gate's `learnsAt`. */
  readonly learnsAt: (place: Place) => boolean;
  /** Applies `whenUnsure`. A failure of anything but the classifier always passes the message. */
  readonly fallback: (turn: Turn, failed?: FailedStep) => Finding;
}

export function roomSteps(config: RoomGateConfig, services: Services): RoomSteps {
  const policyAt = ({ message }: Turn): RoomPolicy => roomPolicy(config, services, message.place);
  // The fallback mostly follows the scorer at once, and then need not score again.
  let last: { turn: Turn; scores: RoomScores } | undefined;
  const scoresOf = (turn: Turn): RoomScores => {
    if (last?.turn !== turn) last = { turn, scores: scoreRoom(turn) };
    return last.scores;
  };

  const namers = new WeakMap<readonly string[], ReturnType<typeof addingNames>>();

  function wordless(turn: Turn): Finding | undefined {
    const { text, media, mention } = turn.message;
    const isEmpty = text.trim() === "";
    if (!isEmpty && !isBareEmoji(text)) return undefined;
    // The host lets an agent's emoji stand for its name.
    if (mention === "name") return { verdict: "speak", reason: "direct_address_self" };
    if (media !== undefined && media !== "sticker") {
      return { verdict: policyAt(turn).media === "pass" ? "speak" : "skip", reason: "media" };
    }
    // A location or a poll arrives like this, and may well be meant for the agent.
    if (isEmpty && media === undefined) return { verdict: "speak", reason: "empty_message" };
    return { verdict: "skip", reason: "reaction" };
  }

  function scorer(turn: Turn): Finding | undefined {
    const scores = scoresOf(turn);
    if (!scores.isCrowded && policyAt(turn).classifier) return undefined;
    const audience = confidentAudience(turn, scores);
    if (audience === "agent") {
      const threshold = ROOM_THRESHOLDS.agent;
      return { verdict: "speak", reason: "follow_up", score: scores.agent, threshold };
    }
    if (audience !== "other" || !policyAt(turn).skipOthers) return undefined;
    if (mayBeCalled(turn.message, turn.self)) return undefined;
    const threshold = scores.skipFrom;
    return { verdict: "skip", reason: "for_somebody_else", score: scores.other, threshold };
  }

  function fallback(turn: Turn, failed?: FailedStep): Finding {
    const { whenUnsure, openQuestions, waitForPeopleSeconds, localThreshold } = policyAt(turn);
    if (whenUnsure === "speak" || (failed && failed.step !== "classifier")) {
      return { verdict: "speak", reason: failed ? failOpenReason(failed) : "no_classifier" };
    }
    if (mayBeCalled(turn.message, turn.self))
      return { verdict: "speak", reason: "may_be_addressed" };
    if (whenUnsure === "skip") return { verdict: "skip", reason: "addressed_only" };
    const usual = scoresOf(turn);
    const guess = { ...usual.guess, threshold: localThreshold ?? usual.guess.threshold };
    const scores = { ...usual, guess, isAside: usual.isAside && localThreshold === undefined };
    const audience = guessAudience(turn, scores);
    // If it was for a person after all, they get to answer first, so a doubt costs little.
    const mayBeOpen =
      waitForPeopleSeconds > 0 &&
      audience === "other" &&
      scores.open >= MAY_BE_OPEN &&
      turn.message.text.includes("?");
    if ((audience === "open" || mayBeOpen) && openQuestions === "speak") {
      return { verdict: "speak", reason: "local_guess", score: scores.open };
    }
    return {
      verdict: audience === "agent" ? "speak" : "skip",
      reason: "local_guess",
      ...scores.guess,
    };
  }

  return {
    wordless: { name: "rule", run: wordless },
    answer: {
      name: "rule",
      run(turn) {
        const { text } = turn.message;
        const hasWords = text !== "" && !isBareEmoji(text);
        const { classifier, quietHours } = policyAt(turn);
        const isQuiet = !!quietHours || snoozeLeftMs(services, turn.message.place) > 0;
        const isAsked = hasWords && classifier && !isQuiet && !scoresOf(turn).isCrowded;
        return isAsked ? undefined : answerStep.run(turn);
      },
    },
    scorer: { name: "scorer", run: scorer },
    taggedOthers: {
      name: "rule",
      run: (turn) =>
        isOnlyForTagged(turn) && policyAt(turn).skipOthers
          ? { verdict: "skip", reason: "tags_somebody_else" }
          : undefined,
    },
    usesClassifier: (turn) => policyAt(turn).classifier,
    named(self, place) {
      const names = place && roomPolicy(config, services, place).names;
      if (!names) return self;
      const namer = namers.get(names) ?? addingNames(names);
      namers.set(names, namer);
      return namer(self);
    },
    learnsAt: (place) => roomPolicy(config, services, place).learnFromRoom,
    lastResort(place) {
      const rooms = place
        ? [roomPolicy(config, services, place)]
        : [{}, ...Object.values(config.rooms)];
      // Elsewhere an unjudged line costs no main turn, so judging it there would save nothing.
      return rooms.some(
        ({ classifier = true, whenUnsure = config.whenUnsure }: Partial<RoomPolicy>) =>
          classifier && (services.whenUnsure ?? whenUnsure) === "speak",
      );
    },
    fallback,
  };
}
