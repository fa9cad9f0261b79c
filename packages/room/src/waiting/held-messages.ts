import { chatKey, type Decision, type Line, type Message } from "@openclaw-gates/gate-core";
import {
  covers,
  type Erasure,
  recordPath,
  type Registry,
  removeRecord,
  removeRecords,
  sharedValue,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import { type Event, mayNeedTurn, next, type State } from "./state.ts";
import { heldFolder, type StoredHold, storedHold } from "./stored.ts";

const MAX_HELD = 10_000;
const MAX_IN_CHAT = 50;
const MAX_CONTEXT_CHARACTERS = 32_000_000;

/** Asks again later whether the agent is to answer a skipped line after all. */
export interface Standby {
  readonly afterMs: number;
  takesOver(): Promise<boolean>;
}

/** A message that was claimed from the host, and may yet be given to the agent. */
export interface Held extends Omit<StoredHold, "version" | "state"> {
  /** Changed only by `HeldMessages.send`. */
  state: State;
  /** False in shadow, where the agent has the message already. */
  readonly isEnforced: boolean;
  /** Its gate's folder, where it is to survive a restart. */
  readonly stateDir?: string;
  /** The reader's chance that one of its lines is for the agent. */
  chance: number;
  /** Lines since that may have answered it. */
  readonly unclear: Line[];
  /** For each of its lines, who is told the final decision. */
  readonly listeners: (((decision: Decision) => void) | undefined)[];
  readonly standby?: Standby;
  /** Until it is judged, it may as well be for another agent. */
  readonly mayBeCoworkers?: boolean;
  /** By how much its wait for further pieces has been made longer. */
  prolongedMs?: number;
}

const sharedHeld = sharedValue(
  { name: "held", version: 2, bound: `${MAX_HELD} messages, ${MAX_IN_CHAT} in a chat` },
  () => ({ all: new Set<Held>(), byChat: new Map<string, Held[]>(), characters: 0 }),
);

const chatOf = ({ agent, place }: Pick<Message, "agent" | "place">): string =>
  `${agent} ${chatKey(place)}`;
const sizeOf = ({ contexts }: Held): number =>
  contexts.reduce((sum, { length }) => sum + length, 0);

export const linesOf = ({ message, joined }: Held): Message[] => [message, ...joined];

/** Its file is there for as long as the line may yet need a turn. Throws where the disk does. */
function save(held: Held): void {
  const { stateDir, key, state } = held;
  if (!stateDir) return;
  const path = recordPath(heldFolder(stateDir), key);
  if (!mayNeedTurn(state)) return removeRecord(path);
  if (state.phase === "settled") return;
  const dueAt = Number.isFinite(state.dueAt) ? state.dueAt : held.heldAt;
  writeVersionedFile(path, storedHold.parse({ ...held, version: 2, state: { ...state, dueAt } }));
}

/** All gates' held messages: the line that answers one may never get past an earlier gate. */
export class HeldMessages {
  readonly #shared;
  readonly #onDiskFault;

  constructor(registry: Registry, onDiskFault: (error: unknown) => void) {
    this.#shared = sharedHeld(registry);
    this.#onDiskFault = onDiskFault;
  }

  all(): ReadonlySet<Held> {
    return this.#shared.all;
  }

  /** Those of the message's agent, in its chat and that chat's threads. */
  near(message: Pick<Message, "agent" | "place">): readonly Held[] {
    return (this.#shared.all.size > 0 && this.#shared.byChat.get(chatOf(message))) || [];
  }

  /** False past a bound, or where it cannot be stored. */
  add(held: Held): boolean {
    const shared = this.#shared;
    const near = this.near(held.message);
    const isFull = shared.all.size >= MAX_HELD || shared.characters > MAX_CONTEXT_CHARACTERS;
    if (isFull || near.length >= MAX_IN_CHAT || !this.#saved(held)) return false;
    shared.all.add(held);
    shared.byChat.set(chatOf(held.message), [...near, held]);
    shared.characters += sizeOf(held);
    return true;
  }

  /** False where it cannot be stored. */
  join(held: Held, message: Message, context: string | undefined): boolean {
    const [joined, contexts] = [[...held.joined, message], held.contexts.concat(context ?? [])];
    if (!this.#saved({ ...held, joined, contexts })) return false;
    Object.assign(held, { joined, contexts });
    this.#shared.characters += context?.length ?? 0;
    return true;
  }

  /** Gives one that is still being judged another text. Its file follows with its next phase. */
  replace(held: Held, message: Message, context: string): void {
    this.#shared.characters += context.length - sizeOf(held);
    Object.assign(held, { message, contexts: [context] });
  }

  /** Removes the file of one that had ended before a restart. */
  discard(held: Held): void {
    this.#saved(held);
  }

  send(held: Held, event: Event): void {
    const before = held.state;
    held.state = next(before, event);
    if (before.phase === "ended") return;
    if (held.state.phase !== before.phase || event.type === "carried") this.#saved(held);
    if (held.state.phase !== "ended") return;
    const shared = this.#shared;
    const rest = this.near(held.message).filter((other) => other !== held);
    if (rest.length > 0) shared.byChat.set(chatOf(held.message), rest);
    else shared.byChat.delete(chatOf(held.message));
    if (shared.all.delete(held)) shared.characters -= sizeOf(held);
  }

  /** They are then never answered. Throws where the disk does. */
  erase(erasure: Erasure, stateDir: string | undefined): void {
    const isCovered = ({ message }: Pick<Held, "message">): boolean =>
      covers(erasure, message.place, message.sender.id);
    for (const held of [...this.all()].filter(isCovered)) this.send(held, { type: "removed" });
    if (stateDir) removeRecords(heldFolder(stateDir), storedHold, isCovered);
  }

  #saved(held: Held): boolean {
    try {
      save(held);
      return true;
    } catch (error) {
      this.#onDiskFault(error);
      return false;
    }
  }
}
