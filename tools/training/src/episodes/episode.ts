import type { Identity, Line } from "@openclaw-gates/gate-core";
import { groupMessage, type History, lineOf, passageOf } from "@openclaw-gates/gate-core/internal";
import { contextOf, type Pieces, type Tokens, tokensOf } from "@openclaw-gates/reader/training";
import type { Row } from "../data/room.ts";
import { type Lesson, type Taught, taught } from "./targets.ts";

const PLACE = { channel: "training", chat: "room" };

interface Example extends Taught {
  readonly slots: readonly number[];
  readonly features: string;
}

export function identityOf(name: string): Identity {
  return { id: "agent", names: [name] };
}

/** A row as a gate would keep it. */
export function lineOfRow(row: Row, history: History, self: Identity): Line {
  const { at, text, sender: name, media, replyTo } = row;
  const isToAgent = replyTo === self.names[0];
  const message = groupMessage({
    at,
    text,
    media,
    place: PLACE,
    agent: self.id,
    sender: { id: name, name, isBot: false },
    mention: isToAgent ? "reply" : "none",
    replyTo: replyTo === undefined || isToAgent ? undefined : { id: replyTo, name: replyTo },
  });
  return lineOf({ message, history, self });
}

/** The examples of one step of training. They share their lines, so that each is encoded once. */
export class Episode {
  readonly #vocabulary;
  readonly #lines: Tokens[] = [];
  readonly #slots = new Map<string, number>();
  readonly #slotsByText = new Map<string, number>();
  readonly #examples: Example[] = [];

  constructor(vocabulary: Pieces) {
    this.#vocabulary = vocabulary;
  }

  get isEmpty(): boolean {
    return this.#examples.length === 0;
  }

  add(history: History, row: Row, self: Identity, more: Partial<Lesson> = {}): void {
    // A reply to the agent is never read, so here it teaches what a follow-up looks like.
    const said = row.replyTo === self.names[0] ? { ...row, replyTo: undefined } : row;
    const { lines, features } = contextOf(passageOf(history, lineOfRow(said, history, self), self));
    const slots = lines.map(
      ({ text }) => this.#slotsByText.get(`${self.names[0]} ${text}`) ?? this.#slotOf(text, self),
    );
    const isNamed = this.#lines[slots.at(-1) ?? 0]?.marks.some(Boolean) ?? false;
    this.#examples.push({
      slots,
      features: Buffer.from(features).toString("base64"),
      ...taught({ ...row, isNamed, ...more }),
    });
  }

  toJSON(): object {
    return { lines: this.#lines, examples: this.#examples };
  }

  #slotOf(text: string, self: Identity): number {
    const tokens = tokensOf(text, self, this.#vocabulary);
    const key = JSON.stringify(tokens);
    if (!this.#slots.has(key)) this.#slots.set(key, this.#lines.push(tokens) - 1);
    const slot = this.#slots.get(key) as number;
    this.#slotsByText.set(`${self.names[0]} ${text}`, slot);
    return slot;
  }
}
