import { LRUCache } from "lru-cache";
import {
  chatKey,
  type Identity,
  type Message,
  type Place,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  addingNames,
  callOf,
  messageOf,
  type PastDecision,
  placeOfRoom,
  RecentLines,
} from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import { edgeWords } from "./calls.ts";
import { usesShownBy } from "./evidence.ts";
import { type LessonStore, lessonsInMemory, lessonsOnDisk, lessonsOver } from "./lesson-store.ts";
import { type Lessons, type Mark, noLessons } from "./lessons.ts";
import { isMarkOn, leanOf, marksInForce, withMark } from "./marks.ts";
import { nicknamesIn, withMember, withSpelling, withUse } from "./nicknames.ts";

/** What one agent has learnt in one chat. */
export interface Learnt {
  readonly agent: string;
  readonly chat: string;
  /** `null` stands for one whose spelling is not stored, and that nobody has used since the start. */
  readonly nicknames: readonly (string | null)[];
  /** Above 0 the room gets more answers, below it fewer. */
  readonly lean: number;
  /** The marks behind that. */
  readonly missed: number;
  readonly unwanted: number;
}

const chatOfRoom = (room: string): string => chatKey(placeOfRoom(room));

/** What each chat has taught one gate: nicknames for the agent, and how readily to answer. */
export class Learning {
  readonly #room;
  readonly #store: LessonStore;
  readonly #namers = new LRUCache<string, ReturnType<typeof addingNames>>({ max: 500 });
  /** The agent without its nicknames, by the identity that has them, and by its id. */
  readonly #plain = new WeakMap<Identity, Identity>();
  readonly #selves = new Map<string, Identity>();
  #hasWarned = false;

  /** In a trial it starts from what `original` has learnt, and teaches that nothing. */
  constructor(room: RoomContext, original?: Learning) {
    const { host, log } = room.services;
    const storesText = room.config.ledger.includeText;
    this.#room = room;
    if (original) this.#store = lessonsOver(original.#store, () => room.services.now());
    else this.#store = host ? lessonsOnDisk(host.stateDir, storesText, log) : lessonsInMemory();
  }

  /** Where it is false nothing is learnt or applied. What was learnt can still be erased. */
  learnsAt(place: Place): boolean {
    return this.#room.policyAt(place).learnFromRoom;
  }

  /** The agent with this chat's nicknames. */
  named(message: Message, self: Identity): Identity {
    if (!this.#learnsFrom(message)) return self;
    this.#selves.set(message.agent, self);
    const { sender, text } = message;
    const lessons = this.#update(message, (known) => {
      const met = withMember(known, sender.handle ? [sender.name, sender.handle] : [sender.name]);
      if (nicknamesIn(met).every(({ spelling }) => spelling)) return met;
      return edgeWords(text).reduce((each, word) => withSpelling(each, word, text), met);
    });
    const names = lessons ? nicknamesIn(lessons).flatMap(({ spelling }) => spelling ?? []) : [];
    if (names.length === 0) return self;
    const namer = this.#namers.get(names.join()) ?? addingNames(names);
    this.#namers.set(names.join(), namer);
    const named = namer(self);
    this.#plain.set(named, self);
    return named;
  }

  /** Learns from a message that has just joined the history. */
  observe({ message, history, line, self: named }: Turn): void {
    if (!this.#learnsFrom(message) || message.sender.isBot) return;
    const self = this.#plain.get(named) ?? named;
    const uses = usesShownBy({ message, history, self }, line);
    if (uses.length === 0) return;
    const others = [...this.#coworkersOf(self), { names: [message.sender.name] }];
    this.#update(
      message,
      (known) =>
        uses.reduce((lessons, use) => {
          const counted = withUse(lessons, use, { history, self, others });
          return withSpelling(counted, use.word, use.line.text);
        }, known),
      uses.some(({ isForAgent }) => isForAgent),
    );
  }

  /** The line calls the agent, and would not without what was learnt. */
  isNickname(turn: Turn): boolean {
    const plain =
      turn.call === "name" && turn.message.mention !== "name" && this.#plain.get(turn.self);
    return !!plain && callOf({ ...turn, self: plain }) !== "name";
  }

  marksAt({ message }: Turn): Mark[] {
    const applies = this.#learnsFrom(message) && !message.sender.isBot;
    const lessons = applies && this.#update(message, (known) => known);
    return lessons ? marksInForce(lessons, this.#room.services.now()) : [];
  }

  /** Takes a `wrong` mark, or takes it back. True if that bears on the chat's next decisions. */
  mark(decision: PastDecision, isWrong: boolean): boolean {
    const { agent, room, messageId } = decision;
    const place = placeOfRoom(room);
    const known = this.#store.get(agent, chatKey(place)) ?? noLessons(agent, chatKey(place));
    const marks = known.marks.filter((mark) => !isMarkOn(mark, decision));
    const wasMarked = marks.length < known.marks.length;
    if (!isWrong && wasMarked) this.#store.set({ ...known, marks });
    if (!isWrong || wasMarked || !this.learnsAt(place)) return wasMarked;

    // Unless the ledger keeps text, only the gateway has the line, and only while it is recent.
    const history = new RecentLines(this.#room.services.registry).in({ agent, place });
    const line = history.findLast(({ id, self }) => !self && id !== undefined && id === messageId);
    const self = this.#selves.get(agent) ??
      this.#agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };
    const company = { history, self, others: this.#coworkersOf(self) };
    const isJudged = this.#room.reasons[decision.reason]?.isJudged === true;
    const lessons = withMark(
      known,
      { ...decision, isJudged, text: line?.text ?? decision.text },
      company,
    );
    if (lessons !== known) this.#store.set(lessons);
    return lessons !== known;
  }

  /** The lessons in force in the chats of these rooms, or in all. */
  in(rooms?: readonly string[]): Learnt[] {
    const chats = rooms?.map(chatOfRoom);
    return this.#store.all().flatMap((lessons) => {
      const { agent, chat } = lessons;
      if (chats?.includes(chat) === false || !this.learnsAt(placeOfRoom(chat))) return [];
      const nicknames = nicknamesIn(lessons).map(({ spelling }) => spelling ?? null);
      const marks = marksInForce(lessons, this.#room.services.now());
      if (nicknames.length + marks.length === 0) return [];
      const missed = marks.filter(({ direction }) => direction > 0).length;
      return {
        agent,
        chat,
        nicknames,
        lean: leanOf(marks),
        missed,
        unwanted: marks.length - missed,
      };
    });
  }

  /** Forgets what a room's chat has taught, or with no room, what all have. */
  erase(room?: string): void {
    this.#store.erase(room === undefined ? undefined : chatOfRoom(room));
  }

  #learnsFrom({ isDirect, place }: Message): boolean {
    return !isDirect && this.learnsAt(place);
  }

  #agents(): readonly Identity[] {
    return this.#room.services.host?.agents() ?? [];
  }

  #coworkersOf(self: Identity): Identity[] {
    return this.#agents().filter(({ id }) => id !== self.id);
  }

  /** A fault of the disk costs what was learnt, never a decision. */
  #update(
    { agent, place }: Message,
    change: (known: Lessons) => Lessons,
    mayStart = false,
  ): Lessons | undefined {
    const chat = chatKey(place);
    let lessons: Lessons | undefined;
    try {
      const known = this.#store.get(agent, chat) ?? (mayStart ? noLessons(agent, chat) : undefined);
      lessons = known && change(known);
      if (lessons && lessons !== known) this.#store.set(lessons);
    } catch (error) {
      const { log, host } = this.#room.services;
      const fix = `check ${host?.stateDir} and its disk`;
      if (!this.#hasWarned) log.warn(`cannot learn from rooms: ${messageOf(error)}. Fix: ${fix}.`);
      this.#hasWarned = true;
    }
    return lessons;
  }
}
