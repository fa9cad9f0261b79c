import { Learning } from "../learning/learning.ts";
import { isAddressed } from "../model/decision.ts";
import type { Erasure } from "../model/erasure.ts";
import { messageOf } from "../model/failure.ts";
import { clip, groupMessage, type Identity, type Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { RoomNames } from "../store/room-names.ts";
import { Deciding } from "./deciding.ts";
import type { MessageEvent, Outcome, ReplyEvent } from "./events.ts";
import { addresseesOf, exchangeAt, expectsNotice, noteAsked } from "./exchanges.ts";
import { type Arrival, Histories } from "./histories.ts";
import type { EngineOptions } from "./options.ts";
import { type Peer, sharedPeers } from "./peers.ts";
import { eraseRecentLines } from "./recent-lines.ts";
import { eraseSkipped, storeSkipped, takeSkipped } from "./skipped-lines.ts";

const PASSED: Outcome = { effect: { kind: "pass" } };

/** One gate's policy, with no host and no clock of its own. Gateways, replays and tests all drive it. */
export class Engine {
  readonly histories: Histories;
  readonly learning: Learning;
  readonly roomNames: RoomNames;
  readonly #options;
  readonly #peers;
  readonly #deciding;
  #skippedStore: ReturnType<typeof storeSkipped>;

  constructor(options: EngineOptions) {
    const peers = sharedPeers(options.registry);
    this.histories = new Histories(options.registry);
    this.#options = options;
    this.#peers = peers;
    this.learning = new Learning(options, (room) => this.histories.linesOf(room));
    this.roomNames = new RoomNames(options.stateDir, options.log);
    const pipeline = this.learning.around(options.pipeline);
    this.#deciding = new Deciding({ ...options, pipeline }, this.histories);
  }

  /** Takes its place among the gates of this process, with what it had stored. Returns the way to leave. */
  join(erase?: Peer["erase"]): () => void {
    const { id, ledger, manners, registry, stateDir, storesText, log } = this.#options;
    const peer: Peer = {
      ...this.#options,
      erase,
      passedOver: (message) => {
        ledger.asked(message);
        this.roomNames.note(message);
      },
      unlearn: (room) => this.learning.erase(room),
      waitMsAt: (place) =>
        (this.#options.modeAt(place) === "enforce" && manners?.waitMsAt(place)) || 0,
    };
    this.#peers.set(id, peer);
    this.#onDisk(() => this.#deciding.holding.restore());
    this.#onDisk(() => {
      if (!stateDir) return;
      this.#skippedStore = storeSkipped(registry, {
        stateDir,
        isAllowed: storesText,
        now: this.#options.now(),
        log,
      });
    });
    return () => {
      if (this.#peers.get(id) === peer) this.#peers.delete(id);
      this.#onDisk(() => this.#skippedStore?.close());
    };
  }

  /** Records the message at once, so the next need not wait for its outcome. */
  async message(event: MessageEvent): Promise<Outcome> {
    const { message, resumed, replyPlace = message.place } = event;
    const { registry, ledger, priority } = this.#options;
    const at = this.#options.now();
    const exchange = exchangeAt(registry, message.agent, replyPlace);
    exchange.isDirect = message.isDirect;
    if (!resumed) ledger.asked(message);
    this.roomNames.note(message);
    if (message.isCommand) exchange.noticeAt = at;
    if (message.isCommand && event.answerCommand && (await event.answerCommand())) {
      this.#passOver(event);
      return { effect: { kind: "claim", reason: "command", isSkip: false } };
    }

    const self = this.learning.named(message, this.#options.identify(event.self, message.place));
    const arrival = this.histories.arrive(message, self);
    if (resumed) Object.assign(arrival.decisions, resumed.decisions);
    const outcome = await this.#decideOnce(
      self === event.self ? event : { ...event, self },
      arrival,
    );
    const { effect } = outcome;
    if (effect.kind !== "pass") this.#passOver(event);
    if (effect.kind === "claim" && effect.response?.text) exchange.noticeAt = at;
    if (effect.kind === "claim" && !effect.isSkip) noteAsked(exchange, message, at);
    // Until the last gate has passed it, the message may still be kept from the agent.
    const isLast = [...this.#peers.values()].every((peer) => peer.priority >= priority);
    if (effect.kind !== "pass" || !isLast || message.isCommand) return outcome;

    const isCall = Object.values(arrival.decisions).some(({ reason }) => isAddressed(reason));
    // In shadow a line that would have waited passes at once.
    const wasHeld = resumed?.hasWaited || outcome.isHeld;
    noteAsked(exchange, message, at, isCall ? "call" : wasHeld ? "held" : undefined);
    if (isCall) this.#deciding.holding.attachToCall(message, true);
    const note = takeSkipped(registry, message, event.isShown);
    return note === undefined ? outcome : { ...outcome, effect: { kind: "pass", note } };
  }

  /** Ends the waits that are over by then. Nothing where none is, so that a replay need not pause. */
  tick(until?: number): Promise<unknown> | undefined {
    if (this.#skippedStore) this.#onDisk(() => this.#skippedStore?.save());
    return this.#deciding.releasing.tick(until);
  }

  /** Takes how long a held piece's chat could not be heard, which was no pause of its sender's. */
  prolongPauses(unheardMs: (message: Message) => number): void {
    this.#deciding.holding.prolongPauses(unheardMs);
  }

  /** Has the reader encode lines of a room ahead of the readings that will need them. */
  prepare(texts: readonly string[], self: Identity, place: Place): void {
    this.#deciding.readings.prepare(texts, this.#options.identify(self, place));
  }

  isHolding(): boolean {
    return [...this.#deciding.holding.messages.all()].some(({ gate }) => gate === this.#options.id);
  }

  /** Returns the sender ids of those whom the agent answered. */
  reply({ self, place, id, isFromModel, ...reply }: ReplyEvent): readonly string[] {
    const exchange = exchangeAt(this.#options.registry, self.id, place);
    const at = this.#options.now();
    const to = reply.to ?? addresseesOf(exchange, at);
    if (exchange.isDirect || (!isFromModel && expectsNotice(exchange, at))) return to;
    const text = clip(reply.text);
    this.histories.replied(
      self.id,
      place,
      { id, at, text, to },
      this.#options.identify(self, place),
    );
    this.prepare([text], self, place);
    this.#options.settled?.(self.id, place);

    const sender = { id: self.id, name: self.names[0] ?? self.id, isBot: true };
    for (const coworker of this.#options.agents()) {
      if (coworker.id === self.id) continue;
      const heard = groupMessage({ at, place, sender, text, tagged: to, agent: coworker.id });
      this.histories.overhear(heard, coworker);
    }
    return to;
  }

  /** A command came as no message, or a turn failed. What is posted next is not the agent speaking. */
  expectNotice(agent: string, place: Place): void {
    exchangeAt(this.#options.registry, agent, place).noticeAt = this.#options.now();
  }

  /** Unknown until a message has come from there. */
  isDirect(agent: string, place: Place): boolean | undefined {
    return exchangeAt(this.#options.registry, agent, place).isDirect;
  }

  /** Drops lines from memory and from the disk, but for the ledger. Throws where the disk does. */
  erase(erasure: Erasure): void {
    const { registry, stateDir, log } = this.#options;
    this.histories.erase(erasure);
    eraseRecentLines(registry, erasure);
    eraseSkipped(registry, erasure, stateDir, log);
    this.#deciding.holding.messages.erase(erasure, stateDir);
    if (erasure.person) return;
    this.learning.erase(erasure.chat);
    this.roomNames.erase(erasure.chat);
  }

  /** Who wrote the last message that reached the agent. */
  askerAt(agent: string, place: Place): Message["sender"] | undefined {
    return exchangeAt(this.#options.registry, agent, place).asked?.sender;
  }

  /** One decision for each message, however often it is reported. */
  #decideOnce(event: MessageEvent, arrival: Arrival): Outcome | Promise<Outcome> {
    const { id, priority } = this.#options;
    const mode = this.#options.modeAt(event.message.place);
    if (mode === "off" || priority >= (event.resumed?.priority ?? Infinity)) return PASSED;
    const known = arrival.pending[id];
    if (!known && !event.resumed) this.learning.observe({ ...event, history: arrival.history });
    if (!known) return (arrival.pending[id] = this.#deciding.decide(event, arrival, mode));
    return known.then(({ effect, decision }) => ({
      decision,
      effect: effect.kind === "claim" ? { ...effect, response: undefined } : effect,
    }));
  }

  /** Or the later gates would report that their hook is not being called. */
  #passOver({ message, resumed }: MessageEvent): void {
    for (const peer of resumed ? [] : this.#peers.values()) {
      if (peer.priority < this.#options.priority) peer.passedOver?.(message);
    }
  }

  #onDisk(work: () => void): void {
    try {
      work();
    } catch (error) {
      const fix = `check ${this.#options.stateDir} and its disk`;
      this.#options.log.warn(
        `could not keep waiting lines on the disk: ${messageOf(error)}. Fix: ${fix}.`,
      );
    }
  }
}
