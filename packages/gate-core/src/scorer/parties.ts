import type { History, Line, LineAnalysis } from "../model/history.ts";
import { likeness } from "../meaning/meaning.ts";
import { overlapWith, type Utterance } from "./utterance.ts";

/** Older lines are not searched for shared words. */
const TOPIC_LINES = 24;
/** Nor are older lines compared by meaning. */
const MEANING_LINES = 16;
const FADES = Array.from({ length: 11 }, (_, ago) => 0.9 ** ago);
/** A line this far back counts for half. */
const HALF_LIFE = 10;
/** A guess below this percentage does not make a line one that was said to somebody. */
const LIKELY = 35;

/** A line, and how many lines ago it was: 1 is the latest. */
export interface Past {
  readonly line: Line;
  readonly ago: number;
}

/** A line from one person to another. */
export interface Exchange extends Past {
  /** In percent. */
  readonly certainty: number;
  /** How many lines its writer has written since. */
  readonly linesSince: number;
  /** How many other people have had such a line since. */
  readonly rank: number;
}

/** Somebody in the recent history, and their dealings with the sender of the new message. */
export class Party {
  readonly id: string;
  readonly last: Past;
  /** How many other people have spoken since. */
  readonly rank: number;
  lines = 0;
  /** Their lines whose addressee is known and not guessed. */
  addressedLines = 0;
  /** Their latest line that was for the room. */
  opened?: Past;
  toSender?: Exchange;
  fromSender?: Exchange;
  /** All their lines to the sender, and the sender's to them, the older counting for less. */
  toSenderWeight = 0;
  fromSenderWeight = 0;
  /** Times that they and the sender wrote one right after the other. */
  turns = 0;
  /** Uncommon words that the message shares with their last line, and with all their recent ones. */
  lastOverlap = 0;
  overlap = 0;
  /** How near the message is in meaning to their last line, and to the nearest of their recent ones. */
  lastLikeness?: number;
  likeness?: number;
  /** Their latest line that shares an uncommon word with the message. */
  sharing?: Past;
  /** Their lines since the sender's last. */
  linesSinceSender = 0;
  /** Of their last lines, the older counting for less: how much they said, the longest, the nearest in meaning, and their questions. */
  said = 0;
  longest = 0;
  nearest = 0;
  questions = 0;

  constructor(last: Past, rank: number) {
    this.id = last.line.senderId;
    this.last = last;
    this.rank = rank;
  }
}

export interface Participants {
  /** Everybody but the sender, latest speaker first. */
  readonly others: readonly Party[];
  readonly sender: Party | undefined;
  /** The latest line said to the sender. */
  readonly toSender: Exchange | undefined;
  /** The sender's own lines, latest first. */
  readonly own: readonly Past[];
}

/** In percent, how sure it is that the line was said to this person. */
export function certaintyOf({ to, analysis }: Line, id: string): number {
  if (to.length > 1) return to.includes(id) ? 100 : 0;
  if (to.length > 0) return to[0] === id ? 100 : 0;
  return analysis?.likelyTo === id ? analysis.likelihood : 0;
}

function faded(certainty: number, ago: number): number {
  return ((certainty * HALF_LIFE) / (HALF_LIFE + ago)) | 0;
}

/** The one person whom the line was most likely said to. */
export function addresseeOf({ to, analysis }: Line): string | undefined {
  if (to.length > 0) return to[0];
  return analysis && analysis.likelihood >= LIKELY ? analysis.likelyTo : undefined;
}

function noteSendersLines(own: readonly Past[], parties: ReadonlyMap<string, Party>): void {
  let rank = 0;
  for (const [linesSince, { line, ago }] of own.entries()) {
    for (const id of line.to.length > 0 ? line.to : [line.analysis?.likelyTo ?? ""]) {
      const party = parties.get(id);
      if (!party) continue;
      const certainty = certaintyOf(line, id);
      party.fromSenderWeight += faded(certainty, ago);
      if (certainty >= LIKELY)
        party.fromSender ??= { line, ago, certainty, linesSince, rank: rank++ };
    }
  }
}

function noteRecentLine(
  party: Party,
  { words, asks }: LineAnalysis,
  ago: number,
  near: number,
): void {
  const fade = FADES[ago] ?? 0;
  const length = Math.log1p(words);
  party.said += length * fade * fade;
  party.questions += Number(asks) * fade * fade;
  party.longest = Math.max(party.longest, length * fade);
  party.nearest = Math.max(party.nearest, near * fade);
}

/** Who has been talking with whom, from one pass over the history. */
export function participantsOf(
  history: History,
  senderId: string,
  utterance: Utterance,
): Participants {
  const { topic, meaning } = utterance;
  const parties = new Map<string, Party>();
  const others: Party[] = [];
  const own: Past[] = [];
  let sender: Party | undefined;
  let toSender: Exchange | undefined;
  let later: Party | undefined;
  let rank = 0;
  const overlapOf = overlapWith(topic);
  for (let ago = 1; ago <= history.length; ago++) {
    const line = history[history.length - ago] as Line;
    let party = later?.id === line.senderId ? later : parties.get(line.senderId);
    if (!party) {
      party = new Party({ line, ago }, others.length);
      parties.set(party.id, party);
      if (party.id === senderId) sender = party;
      else others.push(party);
    }

    if (ago <= TOPIC_LINES) {
      const shared = topic === "" ? 0 : overlapOf(line.analysis?.topic ?? "");
      party.overlap += shared;
      if (shared > 0) party.sharing ??= { line, ago };
      if (party.lines === 0) party.lastOverlap = shared;
      if (later && later !== party && (party === sender || later === sender)) {
        (party === sender ? later : party).turns++;
      }
    }
    if (ago <= MEANING_LINES && line.analysis?.meaning) {
      const near = likeness(meaning.vector, line.analysis.meaning);
      if (party.lines === 0) party.lastLikeness = near;
      party.likeness = Math.max(party.likeness ?? near, near);
      noteRecentLine(party, line.analysis, ago, near);
    }
    if (!sender) party.linesSinceSender++;
    const certainty = party === sender ? 0 : certaintyOf(line, senderId);
    if (certainty > 0) party.toSenderWeight += faded(certainty, ago);
    if (certainty >= LIKELY) {
      party.toSender ??= { line, ago, certainty, linesSince: party.lines, rank: rank++ };
      toSender ??= party.toSender;
    }
    if (party === sender) own.push({ line, ago });
    party.lines++;
    if (line.to.length > 0) party.addressedLines++;
    else if ((line.analysis?.openness ?? 0) >= 50) party.opened ??= { line, ago };
    later = party;
  }
  noteSendersLines(own, parties);
  return { others, sender, toSender, own };
}
