import type { Identity, Line, Message, Reading, Services } from "@openclaw-gates/gate-core";
import {
  agentRoomKey,
  type MessageEvent,
  type Sender,
  sharedCache,
  type Situation,
} from "@openclaw-gates/gate-core/internal";
import { SAME_MESSAGE_MS } from "../floor/auction.ts";
import { wordsKeyOf } from "../floor/entry.ts";
import { AUCTION_TTL_MS } from "../floor/store.ts";
import type { Rosters } from "../roster/rosters.ts";
import { type Copies, originalOf, ORIGINALS_BOUND } from "./copies.ts";
import { noteCopy, presenceOf } from "./presence.ts";
import type { Scoring } from "./scoring.ts";

/** One agent's part in a line. */
export interface Share {
  /** Absent until its copy has come. */
  event?: MessageEvent;
  /** Whether it means to answer. */
  readonly speaks: PromiseWithResolvers<boolean>;
  /** What it is to be told with its turn. */
  note?: string;
}

/** One line of a room, with the work that is done on it once for all the gateway's agents. */
export interface TeamLine extends Copies {
  readonly shares: Map<string, Share>;
  readonly speakers: Set<string>;
  reading?: Promise<Reading | undefined>;
  /** The agents' ids, the likeliest first, as far as that can be told with no classifier. */
  guess?: readonly string[];
  /** By classifier. */
  readonly scorings: Map<string, Promise<Scoring>>;
}

const byWords = sharedCache<TeamLine[]>({
  name: "participation.lines",
  version: 2,
  bound: { ...ORIGINALS_BOUND, ttl: AUCTION_TTL_MS },
});
const byCopy = sharedCache<TeamLine>({
  name: "participation.copies",
  version: 1,
  bound: { max: 2000, ttl: AUCTION_TTL_MS },
});

const ticketOf = ({ id, at }: Message): string => id ?? String(at);
const copyKey = (message: Message): string =>
  `${agentRoomKey(message)} ${ticketOf(message)} ${message.sender.id}`;

export function shareOf({ shares }: TeamLine, agent: string): Share {
  const share = shares.get(agent) ?? { speaks: Promise.withResolvers<boolean>() };
  shares.set(agent, share);
  return share;
}

/** By the channel's id where that is known. A person may have an agent's name, but is no bot. */
export function isSentBy({ id, names, senderIds = [] }: Identity, sender: Sender): boolean {
  if (senderIds.includes(sender.id)) return true;
  return sender.isBot && (sender.id === id || names.includes(sender.name));
}

export function authorOf(line: Line, members: readonly Identity[]): Identity | undefined {
  const sender = { id: line.senderId, name: line.name, isBot: line.isBot };
  return members.find((member) => isSentBy(member, sender));
}

/** The agents of this gateway, and the lines that they share. */
export class Team {
  readonly #services;
  readonly #rosters;

  constructor(services: Services, rosters: Rosters) {
    this.#services = services;
    this.#rosters = rosters;
  }

  /** Matches an agent's copy with the others'. An agent alone has nothing to share. */
  arrived(event: MessageEvent): void {
    const { message } = event;
    const { agent, at, isDirect, isCommand } = message;
    if (isDirect || isCommand || this.#rosters.agents().length < 2) return;
    const { registry } = this.#services;
    const key = wordsKeyOf(message);
    const lines = [...(byWords(registry).get(key) ?? [])];
    const copy = { agent, at, ticket: ticketOf(message) };
    const line = originalOf(lines, copy, SAME_MESSAGE_MS, (copies): TeamLine => {
      return { ...copies, shares: new Map(), speakers: new Set(), scorings: new Map() };
    });
    byWords(registry).set(key, lines);
    byCopy(registry).set(copyKey(message), line);
    shareOf(line, agent).event = event;
    noteCopy(this.#services, message, line.tickets.size === 1);
  }

  lineOf(message: Message): TeamLine | undefined {
    return byCopy(this.#services.registry).get(copyKey(message));
  }

  /** The gateway's agents that could answer the message. This one is first, then those that have their copy. */
  membersFor({ message, self }: Situation): Identity[] {
    const line = this.lineOf(message);
    const agents = line ? this.#rosters.agents() : [];
    const others = agents.filter((each) => each.id !== self.id && !isSentBy(each, message.sender));
    const hasCopy = ({ id }: Identity): boolean => !!line?.tickets.has(id);
    const mayGetOne = (each: Identity): boolean =>
      !hasCopy(each) && presenceOf(this.#services, each.id, message.place) !== "away";
    return [this.#rosters.withRole(self), ...others.filter(hasCopy), ...others.filter(mayGetOne)];
  }

  /** It has no copy yet, and has never had a line of this room. */
  mayBeAway(agent: string, message: Message): boolean {
    const isKnown = presenceOf(this.#services, agent, message.place) === "here";
    return !isKnown && !this.lineOf(message)?.tickets.has(agent);
  }

  /** Returns the note that the agent is to get with this message, once. */
  takeNote(message: Message): string | undefined {
    const share = this.lineOf(message)?.shares.get(message.agent);
    const note = share?.note;
    if (share) share.note = undefined;
    return note;
  }

  erase(): void {
    byWords(this.#services.registry).clear();
    byCopy(this.#services.registry).clear();
  }
}
