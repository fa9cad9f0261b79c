import type { Identity, Message, Turn } from "@openclaw-gates/gate-core";
import { mayAnswer, RecentLines, THRESHOLDS } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { SkippedLines } from "../skipped/skipped-lines.ts";
import { type Held, type HeldMessages, linesOf } from "./held-messages.ts";
import { KINDS } from "./kinds.ts";
import { pieceRelation } from "./pieces.ts";
import { isSameThread, relate, type Relation, type Said } from "./relations.ts";
import { AT_ONCE } from "./state.ts";

const MAX_UNCLEAR = 8;

/** Tells held messages what happens after them in their room. */
export class Following {
  readonly #room;
  readonly #held;
  readonly #skipped;
  readonly #relations = new WeakMap<Turn, Relation | undefined>();

  constructor(room: RoomContext, held: HeldMessages, skipped: SkippedLines) {
    this.#room = room;
    this.#held = held;
    this.#skipped = skipped;
  }

  /** A gate in shadow sees only its own, and no other gate sees those. */
  near(message: Pick<Message, "agent" | "place">, isEnforced: boolean): Held[] {
    const isVisible = (held: Held): boolean =>
      held.isEnforced === isEnforced && (isEnforced || held.gate === this.#room.gate.id);
    return this.#held.near(message).filter(isVisible);
  }

  hear(turn: Turn): void {
    const { message, line, history: before, self, mode } = turn;
    const said = { place: message.place, line, before };
    const relation = this.near(message, mode === "enforce")
      .map((held) => this.#tell(held, said, self))
      .find((each) => each !== undefined && each !== "mayAnswer");
    // An answer to the agent is no part of a question to the room.
    const isApart = relation === "joins" && mayAnswer(turn);
    this.#relations.set(turn, (isApart ? undefined : relation) ?? pieceRelation(turn));
  }

  relationOf(turn: Turn): Relation | undefined {
    return this.#relations.get(turn);
  }

  /** Goes through what was said while the message was being judged. */
  catchUp(held: Held, { line: own, self }: Turn): void {
    const { place, sender } = held.message;
    const lines = new RecentLines(this.#room.services.registry).in(held.message);
    const start = lines.indexOf(own) + 1;
    for (const [index, line] of start > 0 ? lines.entries() : []) {
      if (index < start || line.at > held.state.dueAt) continue;
      this.#tell(held, { place, line, before: lines.slice(0, index) }, self);
      if (line.senderId === sender.id && line.to.includes(self.id))
        this.#held.send(held, { type: "moved", dueAt: AT_ONCE });
    }
  }

  /** The sender has called the agent, so what they asked before goes into that same turn. */
  called(message: Message, isEnforced: boolean): void {
    for (const held of this.near(message, isEnforced)) {
      const { state } = held;
      const goes =
        state.phase === "waiting"
          ? KINDS[state.kind].goesWithCall
          : state.phase === "judging" && !held.mayBeCoworkers;
      const isOwn = held.message.sender.id === message.sender.id;
      if (goes && isOwn && isSameThread(held, message.place)) this.#carry(held, message);
    }
  }

  /** A turn is about to start, and takes along what waits for one and is unlikely to need its own. */
  turnStarts(message: Message): void {
    for (const held of this.near(message, true)) {
      const isWaiting = held.state.phase === "waiting" && held.state.kind === "turn";
      const isHere = held.message !== message && isSameThread(held, message.place);
      if (isWaiting && isHere && held.chance < THRESHOLDS.guess) this.#carry(held, message);
    }
  }

  /** Its sender's lines from before are not for the new conversation. */
  reset(by: Pick<Message, "agent" | "place"> & { senderId?: string }): void {
    for (const held of this.near(by, true)) {
      if (held.message.sender.id === by.senderId && isSameThread(held, by.place))
        this.#held.send(held, { type: "dropped", reason: "reset" });
    }
  }

  #tell(held: Held, said: Said, self: Identity): Relation | undefined {
    const relation = relate(held, said, self);
    const { unclear } = held;
    if (relation === "withdraws") this.#held.send(held, { type: "dropped", reason: "withdrawn" });
    if (relation === "answers")
      this.#held.send(held, { type: "dropped", reason: "answered_by_person" });
    if (relation === "mayAnswer" && unclear.length < MAX_UNCLEAR && !unclear.includes(said.line))
      unclear.push(said.line);
    return relation;
  }

  #carry(held: Held, { place }: Message): void {
    const lines = linesOf(held);
    // A note cannot carry an attachment, so such a line gets a turn of its own, at once.
    if (lines.some(({ media }) => media))
      return this.#held.send(held, { type: "moved", dueAt: AT_ONCE });
    this.#held.send(held, { type: "carried" });
    if (held.isEnforced) for (const line of lines) this.#skipped.keep({ ...line, place }, "owed");
  }
}
