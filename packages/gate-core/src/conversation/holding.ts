import { messageOf } from "../model/failure.ts";
import type { Identity, Message } from "../model/message.ts";
import { agentRoomKey } from "../model/place.ts";
import type { Relation } from "../pipeline/step.ts";
import { recordPath } from "../store/record-folder.ts";
import type { MessageEvent } from "./events.ts";
import { type Held, heldFolder, HeldMessages, readStoredHolds, saveHold } from "./held-messages.ts";
import type { Histories } from "./histories.ts";
import type { EngineOptions } from "./options.ts";
import { MAX_PROLONGED_MS, PIECE_PAUSE_MS, PIECES_LIMIT_MS } from "./pieces.ts";
import { canJoin, isSameThread, isWaiting, relate } from "./relations.ts";
import { keepSkipped } from "./skipped-lines.ts";

/** After a restart, channels must first connect and deliver what was said meanwhile. */
const START_PAUSE_MS = 15_000;

type Plan = Pick<Held, "kind" | "decision" | "earlier" | "standby"> & {
  readonly waitMs: number;
  /** The operator has allowed its text onto the disk. */
  readonly isStored: boolean;
};

const idOf = (message: Message): string => `${agentRoomKey(message)} ${message.id ?? message.at}`;

/** Puts messages on hold, and follows what is said after them. `Releasing` ends the wait. */
export class Holding {
  readonly messages: HeldMessages;
  readonly #options;
  readonly #histories;

  constructor(options: EngineOptions, histories: Histories) {
    this.messages = new HeldMessages(options.registry);
    this.#options = options;
    this.#histories = histories;
  }

  /** Takes up what an earlier run of the gateway left on the disk. */
  restore(): void {
    const { id, stateDir, log } = this.#options;
    if (!stateDir) return;
    const known = new Set([...this.messages.all()].map(({ path }) => path));
    for (const stored of readStoredHolds(stateDir, log)) {
      const path = recordPath(heldFolder(stateDir), `${stored.kind} ${idOf(stored.message)}`);
      if (known.has(path)) continue;
      const dueAt = Math.max(stored.dueAt, this.#options.now() + START_PAUSE_MS);
      this.messages.add({
        ...stored,
        gate: id,
        path,
        dueAt,
        unclear: [],
        listeners: [],
        attempts: 0,
      });
    }
  }

  /** Nothing where it cannot be held, and then it must not be kept from the agent. */
  hold(
    { message, context, onSettled }: MessageEvent,
    { waitMs, isStored, ...plan }: Plan,
  ): Held | undefined {
    const { id: gate, stateDir, resume } = this.#options;
    // A replay's clock runs ahead while a model is asked.
    const heldAt = resume ? this.#options.now() : message.at;
    const { applied } = plan.decision;
    if (applied && resume && !context) return undefined;
    const key = `${plan.kind} ${idOf(message)}`;
    return this.#attempt(() => {
      const held: Held = {
        ...plan,
        version: 1,
        gate,
        message,
        joined: [],
        contexts: applied && context ? [context()] : [],
        heldAt,
        dueAt: heldAt + waitMs,
        path: applied && isStored && stateDir ? recordPath(heldFolder(stateDir), key) : undefined,
        unclear: [],
        listeners: onSettled ? [onSettled] : [],
        attempts: 0,
      };
      return this.messages.add(held) ? held : undefined;
    });
  }

  /** Goes through what was said while the message was being judged. */
  catchUp(held: Held, self: Identity): void {
    const { id, at, text, sender, place } = held.message;
    const lines = this.#histories.linesOf(held.message);
    const own = lines.findLastIndex((it) => (id ? it.id === id : it.at === at && it.text === text));
    for (const [index, line] of lines.entries()) {
      if (own < 0 || index <= own || line.at > held.dueAt) continue;
      relate(held, { place, line, before: lines.slice(0, index) }, self);
      if (line.senderId === sender.id && line.to.includes(self.id)) held.dueAt = -Infinity;
    }
  }

  /** What a new message means for those that are held. A gate in shadow sees only its own. */
  observe(message: Message, self: Identity, isEnforced: boolean): Relation | undefined {
    const near = this.#near(message, isEnforced);
    if (near.length === 0 || message.isCommand) return undefined;
    const lines = this.#histories.linesOf(message);
    const index = lines.findLastIndex(({ id, at }) => id === message.id && at === message.at);
    const line = lines[index];
    if (!line) return undefined;
    const said = { place: message.place, line, before: lines.slice(0, index) };
    const relations = near.map((held) => {
      const relation = relate(held, said, self);
      if (relation && held.ending) this.#attempt(() => saveHold(held));
      return relation;
    });
    return relations.find((relation) => relation !== undefined);
  }

  /** Adds the message to its sender's held one, if there is one. */
  join({ message, context, onSettled }: MessageEvent, isEnforced: boolean): boolean {
    const held = this.#near(message, isEnforced).findLast((each) => canJoin(each, message));
    const isJoined = this.#attempt(() => {
      if (!held || (held.contexts.length > 0 && !context)) return false;
      this.messages.join(held, message, isEnforced ? context?.() : undefined);
      return true;
    });
    if (!held || !isJoined) return false;
    if (onSettled) held.listeners.push(onSettled);
    if (held.kind === "pieces") {
      const latest = held.heldAt + PIECES_LIMIT_MS + (held.prolongedMs ?? 0);
      held.dueAt = Math.min(this.#options.now() + PIECE_PAUSE_MS, latest);
    }
    return true;
  }

  /** The next piece may have been sent meanwhile, and be waiting to be delivered. */
  prolongPauses(unheardMs: (message: Message) => number): void {
    for (const held of this.messages.all()) {
      if (held.kind !== "pieces" || held.gate !== this.#options.id || !isWaiting(held)) continue;
      const { prolongedMs = 0 } = held;
      const ms = Math.min(unheardMs(held.message), MAX_PROLONGED_MS - prolongedMs);
      held.dueAt += ms;
      held.prolongedMs = prolongedMs + ms;
    }
  }

  /** The sender has called the agent, so what they asked before goes into that same turn. */
  attachToCall(message: Message, isEnforced: boolean): void {
    for (const held of this.#near(message, isEnforced)) {
      const isOwn = held.message.sender.id === message.sender.id && held.kind !== "standby";
      if (!isOwn || !isSameThread(held, message)) continue;
      const lines = [held.message, ...held.joined];
      // A note cannot carry an attachment, so such a line gets a turn of its own, at once.
      if (!lines.some(({ media }) => media)) held.ending = "called";
      else if (held.kind !== "classifier") held.dueAt = -Infinity;
      if (!held.ending || !isEnforced) continue;
      for (const line of lines)
        keepSkipped(this.#options.registry, { ...line, place: message.place }, true);
    }
  }

  #near(message: Message, isEnforced: boolean): Held[] {
    const isVisible = ({ decision, gate }: Held): boolean =>
      isEnforced ? decision.applied : !decision.applied && gate === this.#options.id;
    return this.messages.near(message).filter((held) => isWaiting(held) && isVisible(held));
  }

  #attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      const fix = `make ${this.#options.stateDir} writable, and check its disk`;
      this.#options.log.warn(
        `could not hold a message, so it does not wait: ${messageOf(error)}. Fix: ${fix}.`,
      );
      return undefined;
    }
  }
}
