import { LRUCache } from "lru-cache";
import { messageOf } from "../model/failure.ts";
import type { History, Situation } from "../model/history.ts";
import { addingNames } from "../model/identity.ts";
import type { Log } from "../model/log.ts";
import type { Identity, Message } from "../model/message.ts";
import { chatKey, type Place, placeOfRoom } from "../model/place.ts";
import type { Pipeline, Review } from "../pipeline/step.ts";
import { addressOf } from "../text/address.ts";
import { edgeWords } from "./calls.ts";
import { usesShownBy } from "./evidence.ts";
import { type LessonStore, lessonsInMemory, lessonsOnDisk } from "./lesson-store.ts";
import { type Lessons, noLessons } from "./lessons.ts";
import { isMarkOn, leanOf, type MarkedDecision, marksInForce, withMark } from "./marks.ts";
import { nicknamesIn, withMember, withSpelling, withUse } from "./nicknames.ts";
import { withMarks } from "./second-look.ts";

export interface LearningOptions {
  /** Where it is false nothing is learnt or applied. What was learnt can still be erased. */
  readonly learnsAt?: (place: Place) => boolean;
  readonly stateDir?: string;
  readonly storesText: boolean;
  readonly log: Log;
  now(): number;
  agents(): readonly Identity[];
}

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
  readonly #options;
  readonly #store: LessonStore;
  readonly #linesOf;
  readonly #namers = new LRUCache<string, ReturnType<typeof addingNames>>({ max: 500 });
  /** The agent without its nicknames, by the identity that has them, and by its id. */
  readonly #plain = new WeakMap<Identity, Identity>();
  readonly #selves = new Map<string, Identity>();
  #hasWarned = false;

  constructor(
    options: LearningOptions,
    linesOf: (at: Pick<Message, "agent" | "place">) => History,
  ) {
    const { stateDir, storesText, log } = options;
    this.#options = options;
    this.#linesOf = linesOf;
    this.#store = stateDir ? lessonsOnDisk(stateDir, storesText, log) : lessonsInMemory();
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
  observe({ message, history, self: named }: Situation): void {
    if (!this.#learnsFrom(message) || message.isCommand || message.sender.isBot) return;
    const self = this.#plain.get(named) ?? named;
    const uses = usesShownBy({ message, history, self }, this.#linesOf(message).at(-1));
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

  /** Adds what applies the marks, and what says so when a nickname decided. */
  around(pipeline: Pipeline<string>): Pipeline<string> {
    if (!this.#options.learnsAt) return pipeline;
    const nickname: Review = {
      name: "rule",
      run: ({ message, self }, { reason }) => {
        const plain = reason === "direct_address_self" && this.#plain.get(self);
        if (!plain || addressOf(message.text, [plain]).get(self.id) === "called") return undefined;
        return message.mention === "name" ? undefined : { verdict: "speak", reason: "nickname" };
      },
    };
    const reviews = [nickname, ...(pipeline.reviews ?? [])];
    return withMarks({ ...pipeline, reviews }, ({ message }) => {
      const lessons = this.#learnsFrom(message) && this.#update(message, (known) => known);
      return lessons ? marksInForce(lessons, this.#options.now()) : [];
    });
  }

  /** Takes a `wrong` mark, or takes it back. True if that bears on the chat's next decisions. */
  mark(decision: MarkedDecision, isWrong: boolean): boolean {
    const { agent, room, messageId } = decision;
    const place = placeOfRoom(room);
    const known = this.#store.get(agent, chatKey(place)) ?? noLessons(agent, chatKey(place));
    const marks = known.marks.filter((mark) => !isMarkOn(mark, decision));
    const wasMarked = marks.length < known.marks.length;
    if (!isWrong && wasMarked) this.#store.set({ ...known, marks });
    if (!isWrong || wasMarked || !this.#options.learnsAt?.(place)) return wasMarked;

    // Unless the ledger keeps text, only the gateway has the line, and only while it is recent.
    const history = this.#linesOf({ agent, place });
    const line = history.findLast(({ id, self }) => !self && id !== undefined && id === messageId);
    const self = this.#selves.get(agent) ??
      this.#options.agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };
    const company = { history, self, others: this.#coworkersOf(self) };
    const lessons = withMark(known, { ...decision, text: line?.text ?? decision.text }, company);
    if (lessons !== known) this.#store.set(lessons);
    return lessons !== known;
  }

  /** The lessons in force in the chats of these rooms, or in all. */
  in(rooms?: readonly string[]): Learnt[] {
    const chats = rooms?.map(chatOfRoom);
    return this.#store.all().flatMap((lessons) => {
      const { agent, chat } = lessons;
      if (chats?.includes(chat) === false || !this.#options.learnsAt?.(placeOfRoom(chat)))
        return [];
      const nicknames = nicknamesIn(lessons).map(({ spelling }) => spelling ?? null);
      const marks = marksInForce(lessons, this.#options.now());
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
    return !isDirect && this.#options.learnsAt?.(place) === true;
  }

  #coworkersOf(self: Identity): Identity[] {
    return this.#options.agents().filter(({ id }) => id !== self.id);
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
      const { log, stateDir } = this.#options;
      const fix = `check ${stateDir} and its disk`;
      if (!this.#hasWarned) log.warn(`cannot learn from rooms: ${messageOf(error)}. Fix: ${fix}.`);
      this.#hasWarned = true;
    }
    return lessons;
  }
}
