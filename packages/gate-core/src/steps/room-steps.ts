import type { Services } from "../gate/services.ts";
import type { Finding } from "../model/decision.ts";
import type { Situation } from "../model/history.ts";
import { addingNames } from "../model/identity.ts";
import type { Identity } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { failOpenReason } from "../pipeline/runner.ts";
import { type FailedStep, rule, type Step, type Turn } from "../pipeline/step.ts";
import { isPlainCall, mayBeCalled, tagsSomebodyElse } from "../reading/calls.ts";
import { isInExchange, mayAnswer } from "../reading/exchange.ts";
import { hasWords } from "../text/wordless.ts";
import { addressed } from "./addressed.ts";
import { seemsForOthers } from "./for-others.ts";
import { answer, bestGuess, emergency, forAgent, forPerson } from "./reader-verdicts.ts";
import { isAddressedOnly, type RoomGateConfig, type RoomPolicy, roomPolicy } from "./settings.ts";

/** The steps that both room gates share, bound to one gate's config. */
export interface RoomSteps {
  /** The gate's `reads`: all but what a fact settles. */
  readonly reads: (situation: Situation) => boolean;
  /** Passes tags, replies and calls by name. */
  readonly addressed: Step;
  /** Passes an emergency, but for in an addressed-only room. It goes before the manners. */
  readonly emergency: Step;
  /** Passes what surely answers the agent's question. */
  readonly answer: Step;
  /** Skips bare emoji and stickers, and applies the `media` setting. */
  readonly wordless: Step;
  /** Settles what lies beyond the reader's two thresholds. */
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

/** `asksAbout` is true where the reader alone may not pass a line, as it knows no roles and no operator's criteria. */
export function roomSteps(
  config: RoomGateConfig,
  services: Services,
  asksAbout: (turn: Turn) => boolean = () => false,
): RoomSteps {
  const policyAt = ({ message }: Situation): RoomPolicy =>
    roomPolicy(config, services, message.place);
  const namers = new WeakMap<readonly string[], ReturnType<typeof addingNames>>();

  function reads(situation: Situation): boolean {
    if (!hasWords(situation.message.text)) return isInExchange(situation);
    return !isPlainCall(situation) || policyAt(situation).thanks !== "speak";
  }

  function wordless(turn: Turn): Finding | undefined {
    const { text, media, mention } = turn.message;
    if (hasWords(text)) return undefined;
    // The host lets an agent's emoji stand for its name.
    if (mention === "name") return { verdict: "speak", reason: "direct_address_self" };
    if (media !== undefined && media !== "sticker") {
      return { verdict: policyAt(turn).media === "pass" ? "speak" : "skip", reason: "media" };
    }
    // A location or a poll arrives like this, and may well be meant for the agent.
    if (text.trim() === "" && media === undefined)
      return { verdict: "speak", reason: "empty_message" };
    return { verdict: "skip", reason: "reaction" };
  }

  function scorer(turn: Turn): Finding | undefined {
    const policy = policyAt(turn);
    const passing = forAgent(turn, policy);
    if (passing) return policy.classifier && asksAbout(turn) ? undefined : passing;
    return policy.skipOthers ? forPerson(turn) : undefined;
  }

  function fallback(turn: Turn, failed?: FailedStep): Finding {
    const policy = policyAt(turn);
    if (policy.whenUnsure === "speak" || (failed && failed.step !== "classifier")) {
      return { verdict: "speak", reason: failed ? failOpenReason(failed) : "no_classifier" };
    }
    if (mayBeCalled(turn)) return { verdict: "speak", reason: "may_be_addressed" };
    if (mayAnswer(turn)) return { verdict: "speak", reason: "answers_question" };
    return policy.whenUnsure === "skip"
      ? { verdict: "skip", reason: "addressed_only" }
      : bestGuess(turn, policy);
  }

  return {
    reads,
    addressed: rule(addressed),
    emergency: rule((turn) => (isAddressedOnly(policyAt(turn)) ? undefined : emergency(turn))),
    answer: rule(answer),
    wordless: rule(wordless),
    scorer: { name: "scorer", run: scorer },
    taggedOthers: rule<never>((turn) =>
      tagsSomebodyElse(turn) && seemsForOthers(turn) && policyAt(turn).skipOthers
        ? { verdict: "skip", reason: "tags_somebody_else" }
        : undefined,
    ),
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
