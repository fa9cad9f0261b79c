import {
  chatKey,
  type Decision,
  type Message,
  type Place,
  roomKey,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  DEFAULT_TIMEOUT_MS,
  type Outcome,
  type Pending,
  type Waiting,
} from "@openclaw-gates/gate-core/internal";
import { sharedRoomGates } from "../other-gates.ts";
import { chooseWait, mayWait } from "./choose-wait.ts";
import type { Held, Standby } from "./held-messages.ts";
import { withinPatience } from "./patience.ts";
import { MAX_PROLONGED_MS, PIECE_PAUSE_MS, PIECES_LIMIT_MS } from "./pieces.ts";
import { canJoin } from "./relations.ts";
import { type Parts, release } from "./releasing.ts";
import type { State, Wait } from "./state.ts";
import { handToHost } from "./stopping.ts";
import { keyOf, readStoredHolds } from "./stored.ts";

const PASS = { kind: "pass" } as const;
/** Past the gate's own timeout by this much, a decision is taken for lost. */
const OVERDUE_MS = 30_000;
/** After a restart, channels must first connect and deliver what was said meanwhile. */
const START_PAUSE_MS = 15_000;

export interface WaitingOptions {
  readonly timeoutMs?: number;
  readonly logDecisions?: boolean;
}

/** Puts one room gate's lines on hold. `state.ts` says what becomes of them. */
export class RoomWaiting implements Waiting {
  readonly #parts;
  readonly #options;
  readonly #standbys = new WeakMap<Turn, Standby>();
  /** After a config edit, the gate's next copy takes the held lines over. */
  #isClosed = false;

  constructor(parts: Parts, options: WaitingOptions) {
    this.#parts = parts;
    this.#options = options;
  }

  /** Takes up what an earlier run of the gateway left on the disk. */
  restore(): void {
    const { room, messages } = this.#parts;
    const { host, log } = room.services;
    const known = new Set(this.#own().map(({ key }) => key));
    for (const stored of host ? readStoredHolds(host.stateDir, log) : []) {
      if (known.has(stored.key)) continue;
      const dueAt = Math.max(stored.state.dueAt, room.services.now() + START_PAUSE_MS);
      const own = { gate: room.gate.id, stateDir: host?.stateDir, isEnforced: true, chance: 1 };
      const held = { ...stored, ...own, state: { ...stored.state, dueAt } };
      if (held.state.phase === "ended") messages.discard({ ...held, unclear: [], listeners: [] });
      else messages.add({ ...held, unclear: [], listeners: [] });
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  /** It takes effect if the line is then skipped. */
  standBy(turn: Turn, standby: Standby): void {
    this.#standbys.set(turn, standby);
  }

  async take(pending: Pending): Promise<Outcome> {
    const { event, turn, decided, asked, speechMs = 0 } = pending;
    const { room, skipped } = this.#parts;
    const chat = `${turn.message.agent} ${chatKey(turn.message.place)}`;
    const promptly = async (): Promise<Decision | undefined> =>
      (await Promise.race([decided, asked])) ??
      (await withinPatience(room.services.registry, chat, decided));
    // A voice note is always held: only a turn that is handed back can be given its transcript.
    const decision = event.context ? (speechMs > 0 ? undefined : await promptly()) : await decided;
    if (decision) return this.#holdOrConclude(pending, decision);

    // The classifier is slow, so the host is freed for the chat's next message.
    if (turn.mode === "shadow") {
      void decided.then((late) => this.#holdOrConclude(pending, late));
      return { effect: PASS };
    }
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = this.#options;
    const dueAt = this.#now(turn) + speechMs + timeoutMs + OVERDUE_MS;
    const held = this.#hold(pending, { phase: "judging", dueAt });
    if (!held) return this.#holdOrConclude(pending, await decided);
    // A turn that overtakes it should know of it.
    skipped.keep(event.message);
    void decided.then((late) => this.#judged(held, pending, late));
    return { effect: { kind: "hold", reason: "classifier" }, isHeld: true };
  }

  tick(until = this.#parts.room.services.now()): Promise<unknown> | undefined {
    const due = this.#own(({ state }) => state.dueAt < until);
    return due.length > 0 ? this.#release(due) : undefined;
  }

  stop(): Promise<void> {
    return handToHost(this.#parts, this.#own(), this.#parts.room.services.now() + START_PAUSE_MS);
  }

  isHolding(): boolean {
    return this.#own().length > 0;
  }

  /** The next piece may have been sent meanwhile, and be waiting to be delivered. */
  prolong(unheardMs: (message: Message) => number): void {
    for (const held of this.#own()) {
      const { state, prolongedMs = 0 } = held;
      if (state.phase !== "waiting" || state.kind !== "pieces") continue;
      const ms = Math.min(unheardMs(held.message), MAX_PROLONGED_MS - prolongedMs);
      held.prolongedMs = prolongedMs + ms;
      this.#parts.messages.send(held, { type: "moved", dueAt: state.dueAt + ms });
    }
  }

  /** The likeliest line first, since its turn may take others along. */
  #release(due: readonly Held[]): Promise<unknown> {
    const isShared = ({ state }: Held): boolean =>
      state.phase === "waiting" && state.kind === "turn";
    const shared = due.filter(isShared).sort((one, other) => other.chance - one.chance);
    const all = [...due.filter((held) => !isShared(held)), ...shared];
    return Promise.all(all.map((held) => release(this.#parts, held)));
  }

  #holdOrConclude(pending: Pending, decision: Decision): Outcome {
    const { room, following } = this.#parts;
    const { applied, reason } = decision;
    const wait = this.#waitOrJoin(pending, decision);
    const held =
      wait && wait !== "joined" && this.#hold(pending, { phase: "waiting", decision, ...wait });
    if (held) this.#waits(held, pending.turn, wait);
    if (held || wait === "joined") {
      const waitsFor = wait === "joined" ? wait : wait.kind;
      return {
        effect: applied ? { kind: "hold", reason: waitsFor } : PASS,
        isHeld: true,
        decision: waitsFor === "people" ? { ...decision, reason: "held" } : decision,
      };
    }
    if (!applied && room.reasons[reason]?.isCall) following.called(pending.turn.message, false);
    this.#standByAfter(pending, decision);
    return pending.conclude(decision);
  }

  #judged(held: Held, pending: Pending, decision: Decision): void {
    const { messages, skipped } = this.#parts;
    if (held.state.phase !== "judging") return;
    const { isCarried } = held.state;
    if (pending.speechMs) this.#heard(held, pending, decision);
    const wait = isCarried ? undefined : this.#waitOrJoin(pending, decision);
    if (wait) skipped.forget(held.message);
    messages.send(
      held,
      wait === "joined" ? { type: "removed" } : { type: "judged", decision, wait },
    );
    if (wait && wait !== "joined") this.#waits(held, pending.turn, wait);
    if (!isCarried) this.#standByAfter(pending, decision);
    if (!this.#isClosed) void this.tick();
  }

  /** The note has its words now. It was held before a step could answer it with a word of the gate's own. */
  #heard(held: Held, { event, turn }: Pending, { verdict }: Decision): void {
    const { room, messages } = this.#parts;
    const { message, context, conversation } = event;
    if (context) messages.replace(held, message, context());
    held.chance = turn.reading?.agent ?? 1;
    const [address, text] = [conversation?.address, turn.response?.text];
    if (verdict === "skip" && address && text) void room.services.host?.send(address, text);
  }

  /** Adds the line to its sender's held one, or else says what it is to wait for. */
  #waitOrJoin({ event, turn }: Pending, decision: Decision): Wait | "joined" | undefined {
    const { room, following, messages } = this.#parts;
    const { message, context, resumed, onSettled } = event;
    if (resumed?.hasWaited || !mayWait(room, turn, decision)) return undefined;
    const [relation, now] = [following.relationOf(turn), this.#now(turn)];
    const wait = chooseWait(room, turn, decision, { relation, now });
    const wanted = relation === "joins" ? "any" : wait?.kind;
    const near = wanted ? following.near(message, decision.applied) : [];
    const held = near.findLast((each) => wanted && canJoin(each, message, wanted));
    if (!held || (held.contexts.length > 0 && !context)) return wait;
    if (!messages.join(held, message, decision.applied ? context?.() : undefined)) return wait;
    held.listeners.push(onSettled);
    held.chance = Math.max(held.chance, turn.reading?.agent ?? 1);
    if (held.state.phase === "waiting" && held.state.kind === "pieces") {
      const latest = held.heldAt + PIECES_LIMIT_MS + (held.prolongedMs ?? 0);
      messages.send(held, { type: "moved", dueAt: Math.min(now + PIECE_PAUSE_MS, latest) });
    }
    return "joined";
  }

  #waits(held: Held, turn: Turn, { kind, dueAt }: Wait): void {
    const { room, following } = this.#parts;
    const { place, agent, id: messageId } = held.message;
    following.catchUp(held, turn);
    if (this.#options.logDecisions === false) return;
    const facts = { for: kind, waitMs: dueAt - this.#now(turn), applied: held.isEnforced };
    room.services.log.info(
      `holding ${JSON.stringify({ room: roomKey(place), agent, messageId, ...facts })}`,
    );
  }

  #standByAfter(pending: Pending, decision: Decision): void {
    const { turn } = pending;
    const standby = this.#standbys.get(turn);
    if (!standby || !decision.applied || decision.verdict !== "skip") return;
    const dueAt = this.#now(turn) + standby.afterMs + this.#longestWaitMs(turn.message.place);
    this.#hold(pending, { phase: "waiting", kind: "standby", decision, dueAt }, standby);
  }

  /** Nothing where it cannot be held, and then it must not be kept from the agent. */
  #hold({ event, turn }: Pending, state: State, standby?: Standby): Held | undefined {
    const { room, messages } = this.#parts;
    const { services, config, gate } = room;
    const { message, context, onSettled } = event;
    const isEnforced = turn.mode === "enforce";
    if (isEnforced && services.resume && !context) return undefined;
    // The operator allows text on the disk by either setting.
    const mayStore = config.ledger.includeText || this.#longestWaitMs(message.place) > 0;
    const held: Held = {
      ...{ gate: gate.id, key: keyOf(message), message, earlier: turn.earlier, isEnforced },
      ...{ state, standby, heldAt: this.#now(turn), chance: turn.reading?.agent ?? 1 },
      ...{ joined: [], unclear: [], listeners: [onSettled] },
      mayBeCoworkers: !!turn.self.coworkers?.length,
      contexts: isEnforced && context ? [context()] : [],
      stateDir: isEnforced && mayStore && !standby ? services.host?.stateDir : undefined,
    };
    return messages.add(held) ? held : undefined;
  }

  #longestWaitMs(place: Place): number {
    const { room } = this.#parts;
    const gates = [...sharedRoomGates(room.services.registry).values()];
    const own = room.policyAt(place).waitForPeopleSeconds * 1000;
    return Math.max(own, ...gates.map((gate) => gate.waitMsAt(place)));
  }

  /** A replay's clock runs ahead while a model is asked. */
  #now({ message }: Turn): number {
    const { services } = this.#parts.room;
    return services.resume ? services.now() : message.at;
  }

  #own(isWanted: (held: Held) => boolean = () => true): Held[] {
    const { messages, room } = this.#parts;
    return [...messages.all()].filter((held) => isWanted(held) && held.gate === room.gate.id);
  }
}
