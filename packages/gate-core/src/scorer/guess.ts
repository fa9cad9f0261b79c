import type { History } from "../model/history.ts";
import { GREETINGS } from "../text/lexicon.ts";
import { closingOf } from "../text/phrases.ts";
import type { RoomModel } from "./model.ts";
import { NAMING } from "./naming.ts";
import { partnerOdds } from "./partner.ts";
import { isCrowded, type Scene } from "./scene.ts";
import { lengthOf } from "./utterance.ts";

/** From these chances up, the best guess is the agent. They are low because false silence is the worse fault. */
const GUESS_FROM = {
  usually: 0.095,
  /** A remark that asks nothing of an assistant is mostly for a person, even right after its answer. */
  remark: 0.93,
  /** An agent that chats like a person, in a small room: its chance against the other people's. */
  peer: { english: 0.165, other: 0.39 },
} as const;
/** The network's say beside `partnerOdds`. It knows English words alone. */
const NETWORK_SHARE = { english: 0.5, other: 0.1 } as const;
/** Below this chance of being a request, a line that is no question is a remark. */
const REMARK_BELOW = 0.25;
/** From this chance an order is taken for the agent's, whoever spoke last. */
const PLAIN_REQUEST = 0.85;
const RECENT_LINES = 12;

export interface Chances {
  readonly agent: number;
  readonly other: number;
}

/** What the best guess weighs, and from where it is the agent. */
export interface Guess {
  readonly score: number;
  readonly threshold: number;
}

/** An assistant speaks only to answer somebody. */
function chatsUnasked(history: History): boolean {
  const own = history.filter((line) => line.self);
  const isPresent = history.slice(-RECENT_LINES).some((line) => line.self);
  return isPresent && own.filter(({ to }) => to.length === 0).length > 1 + own.length / 10;
}

function usesFewNames(history: History): boolean {
  return history.filter(({ to }) => to.length > 0).length < history.length / 5;
}

function isRemark({ utterance, request, agent }: Scene): boolean {
  const { text, words, isQuestion, isRequest } = utterance;
  if (isQuestion || isRequest || request >= REMARK_BELOW || agent.naming > NAMING.commonWord)
    return false;
  const isGreeting = words.some((word) => GREETINGS.has(word));
  return !isGreeting && !/\d/u.test(text) && closingOf(text, []) !== "thanks";
}

function amongPeers(scene: Scene, { agent, other }: Chances, odds: number): Guess {
  const recent = scene.history.slice(-RECENT_LINES);
  const english = recent.filter(({ analysis }) => (analysis?.opener ?? -1) >= 0);
  const language = 2 * english.length > recent.length ? "english" : "other";
  const share = NETWORK_SHARE[language];
  const blended = share * Math.log(agent / (other || 1e-9)) + (1 - share) * odds;
  return { score: 1 / (1 + Math.exp(-blended)), threshold: GUESS_FROM.peer[language] };
}

export function guessOf(scene: Scene, chances: Chances, model: RoomModel): Guess {
  const { utterance, request, otherNaming, history } = scene;
  const usual = { score: chances.agent, threshold: GUESS_FROM.usually };
  if (otherNaming >= NAMING.nearOpening || scene.agent.naming >= NAMING.nearOpening) return usual;
  const isSmall = !isCrowded(scene);
  if (isSmall && chatsUnasked(history)) {
    const odds = partnerOdds(model.partner, scene);
    return odds === undefined ? usual : amongPeers(scene, chances, odds);
  }
  // In a help channel, where most lines open with a name, people also tell one another what to do.
  const isOrder = request >= PLAIN_REQUEST && !utterance.isQuestion && !utterance.callsRoom;
  if (isOrder && (isSmall || usesFewNames(history))) {
    return { ...usual, score: Math.max(request, chances.agent) };
  }
  const isAloneWithAgent =
    scene.agent.party && scene.participants.others.every(({ last }) => last.line.isBot);
  if (!isSmall || isAloneWithAgent || !isRemark(scene)) return usual;
  return { ...usual, threshold: lengthOf(utterance) > 1 ? GUESS_FROM.remark : 1 };
}
