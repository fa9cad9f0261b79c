import { MEANING_SIZE } from "../meaning/table.ts";
import { OMITTED } from "../text/words.ts";
import type { Line } from "../model/history.ts";
import { NAMING, type Naming } from "./naming.ts";
import type { Choice } from "./network.ts";
import { addresseeOf, certaintyOf, type Exchange, type Party, type Past } from "./parties.ts";
import type { Scene } from "./scene.ts";
import { lengthOf } from "./utterance.ts";

// Changing anything here changes what the weights mean: train again.

export const VOCABULARY_SIZE = 300;
const OPTION_START = 220;
export const MEANING_START = 640;
export const WORD_START = MEANING_START + 4 * MEANING_SIZE;
const OPENERS = 100;
export const FEATURE_COUNT = WORD_START + 3 * VOCABULARY_SIZE;

/** The places of the options in a choice. The scene's candidates follow, in order. */
export const OPTION = { room: 0, agent: 1, stranger: 2, firstCandidate: 3 } as const;

const MAX_COMMON_WORDS = 12;
const RECENT_LINES = 15;
const NAMINGS = NAMING.called + 1;
const ADDRESSEE_KINDS = 8;
const SECONDS = [8, 25, 70, 130, 250, 500, 1200, 3600];
const LINES = [2, 3, 4, 6, 9, 14, 22, 35];
const WORDS = [1, 2, 3, 5, 8, 13, 22];
const COUNT = [1, 2, 3, 5, 9];
const WEIGHT = [5, 20, 50, 90, 150, 260];
const SHARE = [0.1, 0.25, 0.45, 0.7];
const CHANCE = [1, 3, 8, 20, 45, 75, 92];
const CERTAINTY = [55, 75, 90, 100];
const REQUEST = [0.01, 0.04, 0.15, 0.4, 0.7, 0.9];
const LIKENESS = [0, 0.12, 0.24, 0.36, 0.5, 0.7];
const PART = [0.1, 0.25, 0.4, 0.5, 0.6, 0.75];
const LEAD = [-0.3, -0.15, -0.05, 0.05, 0.15, 0.3];
/** A dimension of a vector is a feature where it is this far from zero. */
const STANDS_OUT = 0.17;

/** Numbers features in the order in which they are written, so that no table of offsets is needed. */
class Features {
  readonly active: number[] = [];
  private next: number;

  constructor(start: number) {
    this.next = start;
  }

  /** One of `count` values, the last of which stands for all above it. Nothing when undefined. */
  oneOf(count: number, value: number | undefined): void {
    if (value !== undefined) this.active.push(this.next + Math.min(value, count - 1));
    this.next += count;
  }

  flag(isSet: boolean | undefined): void {
    this.oneOf(1, isSet ? 0 : undefined);
  }

  band(edges: readonly number[], value: number | undefined): void {
    let band = 0;
    while (value !== undefined && band < edges.length && value >= (edges[band] as number)) band++;
    this.oneOf(edges.length + 1, value === undefined ? undefined : band);
  }

  age(now: number, past: Past | undefined): void {
    this.band(LINES, past?.ago);
    this.band(SECONDS, past && (now - past.line.at) / 1000);
  }
}

/** Whom a line was for, seen from one person: them, the room or somebody else, and how surely. */
function addresseeKind(line: Line, id: string): number {
  const certainty = certaintyOf(line, id);
  if (certainty > 0) return certainty === 100 ? 0 : certainty >= 70 ? 1 : 2;
  if (line.to.length > 0) return 3;
  const openness = line.analysis?.openness ?? 100;
  return openness >= 85 ? 4 : openness >= 50 ? 5 : openness >= 15 ? 6 : 7;
}

function kindOf({ analysis }: Line): number {
  return (analysis?.asks ? 1 : 0) + (analysis?.callsRoom ? 2 : 0);
}

function meaningFeatures(features: Features, vector: Float32Array, start: number): void {
  for (let at = 0; at < MEANING_SIZE; at++) {
    const value = vector[at] as number;
    if (Math.abs(value) > STANDS_OUT) features.active.push(start + 2 * at + Number(value > 0));
  }
}

function textFeatures(features: Features, { utterance, request }: Scene): void {
  const { text, gaps, numbers } = utterance;
  features.band(WORDS, lengthOf(utterance));
  features.band(REQUEST, request);
  meaningFeatures(features, utterance.wording, MEANING_START);
  meaningFeatures(features, utterance.opening, MEANING_START + 2 * MEANING_SIZE);
  features.band(COUNT, utterance.topic.length);
  features.flag(utterance.isQuestion);
  features.flag(gaps.at(-1)?.includes("?"));
  features.flag(utterance.isRequest);
  features.flag(utterance.callsRoom);
  features.flag(text.includes(OMITTED));
  features.flag(gaps[0] === "!");
  features.flag(gaps[0] !== "");
  features.flag(numbers[0] === -1);

  const first = numbers[0] ?? -1;
  const last = numbers.at(-1) ?? -1;
  if (first >= 0) features.active.push(WORD_START + first);
  if (last >= 0) features.active.push(WORD_START + VOCABULARY_SIZE + last);
  const limit = features.active.length + MAX_COMMON_WORDS;
  for (let at = 0; at < numbers.length && features.active.length < limit; at++) {
    const number = numbers[at] as number;
    if (number >= 0 && numbers.indexOf(number) === at) {
      features.active.push(WORD_START + 2 * VOCABULARY_SIZE + number);
    }
  }
}

function senderFeatures(features: Features, { at, participants, senderId }: Scene): void {
  const { sender, toSender } = participants;
  features.band(COUNT, sender?.lines ?? 0);
  features.age(at, sender?.last);
  features.oneOf(ADDRESSEE_KINDS, sender && addresseeKind(sender.last.line, sender.id));
  features.oneOf(4, sender && kindOf(sender.last.line));
  features.band(WORDS, sender?.last.line.analysis?.words);
  features.band(SHARE, sender && sender.addressedLines / sender.lines);
  features.band(COUNT, sender?.overlap);
  features.band(LIKENESS, sender?.lastLikeness);
  features.age(at, toSender);
  features.band(LINES, sender?.opened?.ago);
  features.oneOf(
    ADDRESSEE_KINDS,
    participants.own[1] && addresseeKind(participants.own[1].line, senderId),
  );
  features.flag(toSender && toSender.ago < (sender?.last.ago ?? Infinity));
}

function roomFeatures(features: Features, scene: Scene): void {
  const { at, history, participants, senderId } = scene;
  let active = 0;
  let addressed = 0;
  for (const party of participants.others) {
    if (party.last.ago <= 10 && at - party.last.line.at < 600_000) active++;
    addressed += party.addressedLines;
  }
  const previous = history.at(-1);
  features.band(COUNT, active);
  features.band(LINES, participants.others.length);
  features.band(SHARE, history.length < 10 ? undefined : addressed / history.length);
  features.band(SECONDS, previous && (at - previous.at) / 1000);
  features.band(SECONDS, history.length < 8 ? undefined : (at - (history.at(-8)?.at ?? at)) / 1000);
  features.oneOf(ADDRESSEE_KINDS, previous && addresseeKind(previous, senderId));
  features.oneOf(NAMINGS, scene.otherNaming);
  features.oneOf(NAMINGS, scene.agent.naming);
}

function exchangeFeatures(features: Features, now: number, exchange: Exchange | undefined): void {
  features.age(now, exchange);
  features.band(CERTAINTY, exchange?.certainty);
  features.oneOf(5, exchange?.linesSince);
  features.oneOf(3, exchange?.rank);
  features.flag(exchange?.line.analysis?.asks);
}

/** How the party stands to third people: a shared partner, and who else has been answering them. */
function circleFeatures(features: Features, { participants }: Scene, party: Party): void {
  const theirs = addresseeOf(party.last.line);
  const senders = participants.sender && addresseeOf(participants.sender.last.line);
  let listeners = 0;
  let answers = 0;
  let sharesPartner = theirs !== undefined && theirs === senders;
  for (const { id, last } of participants.others) {
    if (last.ago > RECENT_LINES) break;
    if (addresseeOf(last.line) !== party.id) continue;
    listeners++;
    if (last.ago < party.last.ago) answers++;
    sharesPartner ||= id === senders;
  }
  features.oneOf(4, listeners || undefined);
  features.oneOf(3, answers || undefined);
  features.flag(sharesPartner);
  features.flag(theirs !== undefined && theirs === participants.toSender?.line.senderId);
}

/** Whether the message is more about what this party said than about what any other did. */
function subjectFeatures(features: Features, { participants }: Scene, party: Party): void {
  let rivalLikeness: number | undefined;
  let rivalOverlap = 0;
  const rivals = { lines: 0, said: 0, nearest: 0 };
  for (const other of participants.others) {
    if (other.last.ago > RECENT_LINES) break;
    if (other === party) continue;
    rivalLikeness = Math.max(rivalLikeness ?? -1, other.likeness ?? -1);
    rivalOverlap = Math.max(rivalOverlap, other.overlap);
    rivals.lines += other.lines;
    rivals.said += other.said;
    rivals.nearest = Math.max(rivals.nearest, other.nearest);
  }
  const { likeness, lastLikeness, overlap, sharing } = party;
  features.band(LIKENESS, lastLikeness);
  features.band(LIKENESS, likeness);
  features.band(LEAD, likeness && rivalLikeness && likeness - rivalLikeness);
  features.oneOf(
    3,
    overlap === rivalOverlap ? undefined : overlap < rivalOverlap ? 0 : rivalOverlap ? 1 : 2,
  );
  features.band(LINES, sharing?.ago);
  features.oneOf(4, party.linesSinceSender);
  features.band(PART, party.lines / (party.lines + rivals.lines));
  features.band(PART, party.said / (party.said + rivals.said || 1));
  features.band(LEAD, party.nearest - rivals.nearest);
}

function optionFeatures(scene: Scene, option: number, naming: Naming, party?: Party): number[] {
  const features = new Features(OPTION_START);
  features.oneOf(OPTION.firstCandidate + 1, option);
  features.oneOf(NAMINGS, naming || undefined);
  features.flag(option === OPTION.agent && !party);
  if (!party) return features.active;

  const { at, senderId, participants } = scene;
  const { last, toSender, fromSender } = party;
  const senderAgo = participants.sender?.last.ago ?? Infinity;
  const since = last.ago < senderAgo ? 1 : 0;
  features.age(at, last);
  features.oneOf(6, party.rank);
  features.band(COUNT, party.lines);
  features.oneOf(2 * ADDRESSEE_KINDS, 2 * addresseeKind(last.line, senderId) + since);
  features.oneOf(4, kindOf(last.line));
  features.band(WORDS, last.line.analysis?.words);
  features.band(COUNT, party.turns || undefined);
  features.oneOf(4, party.lastOverlap || undefined);
  features.band(COUNT, party.overlap || undefined);
  features.band(WEIGHT, party.toSenderWeight || undefined);
  features.band(WEIGHT, party.fromSenderWeight || undefined);
  features.flag(toSender && toSender.ago < senderAgo);
  features.flag(toSender && fromSender && toSender.ago < fromSender.ago);
  exchangeFeatures(features, at, toSender);
  exchangeFeatures(features, at, fromSender);
  features.band(LINES, party.opened?.ago);
  features.band(SHARE, party.addressedLines / party.lines);
  const opener = last.line.analysis?.opener ?? -1;
  features.oneOf(OPENERS, opener >= 0 && last.ago <= 6 ? opener : undefined);
  circleFeatures(features, scene, party);
  subjectFeatures(features, scene, party);
  // The agent's addressees are known, where those of others are partly guessed.
  features.oneOf(
    ADDRESSEE_KINDS,
    option === OPTION.agent ? addresseeKind(last.line, senderId) : undefined,
  );
  features.band(
    CHANCE,
    option === OPTION.agent ? participants.sender?.last.line.analysis?.agentChance : undefined,
  );
  return features.active;
}

/** The scene as the network sees it, live and in training alike. */
export function choiceOf(scene: Scene): Choice {
  const shared = new Features(0);
  textFeatures(shared, scene);
  senderFeatures(shared, scene);
  roomFeatures(shared, scene);
  const options = [
    optionFeatures(scene, OPTION.room, NAMING.none),
    optionFeatures(scene, OPTION.agent, scene.agent.naming, scene.agent.party),
    optionFeatures(scene, OPTION.stranger, scene.stranger),
  ];
  for (const { naming, party } of scene.candidates) {
    options.push(optionFeatures(scene, OPTION.firstCandidate, naming, party));
  }
  return { shared: shared.active, options };
}
