import { claims, type Decision } from "../model/decision.ts";
import type { Erasure } from "../model/erasure.ts";
import { messageOf } from "../model/failure.ts";
import { silentLog } from "../model/log.ts";
import { clip, groupMessage, type Identity, type Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { logLine } from "../pipeline/log-line.ts";
import { OpenTurn } from "../pipeline/open-turn.ts";
import { runSteps } from "../pipeline/runner.ts";
import type { Heard, Turn } from "../pipeline/step.ts";
import { callOf } from "../reading/calls.ts";
import { RoomNames } from "../store/room-names.ts";
import { addWords, type Arrival, arrive, sharedArrivals, situationOf } from "./arrivals.ts";
import { countDecision, countersOf } from "./counters.ts";
import type { MessageEvent, Outcome, ReplyEvent } from "./events.ts";
import { addresseesOf, exchangeAt, expectsNotice, noteAsked } from "./exchanges.ts";
import { LastReplies } from "./last-replies.ts";
import { missShownBy, noteSkip } from "./misses.ts";
import type { EngineOptions } from "./options.ts";
import { type Peer, sharedPeers } from "./peers.ts";
import { Readings } from "./readings.ts";
import { RecentLines } from "./recent-lines.ts";
import { sharedSpeech, type Speech, SPEECH_TIMEOUT_MS } from "./speech.ts";

const PASSED: Outcome = { effect: { kind: "pass" } };

/** Takes one gate's messages from arrival to the ledger. It has no host and no clock of its own. */
export class Engine {
  readonly lines: RecentLines;
  readonly roomNames: RoomNames;
  readonly #options;
  readonly #readings;
  readonly #lastReplies;
  readonly #own: Peer;

  constructor(options: EngineOptions) {
    const { registry, stateDir, log, logic, kind, ledger, priority } = options;
    this.lines = new RecentLines(registry);
    this.roomNames = new RoomNames(stateDir, log);
    this.#options = options;
    this.#readings = new Readings(options);
    this.#lastReplies = stateDir && kind.followsRoom ? new LastReplies(stateDir) : undefined;
    this.#own = {
      priority,
      awaits: (...about) => logic.awaits?.(...about) ?? false,
      recorded: (...about) => logic.recorded?.(...about),
      noteFor: (...about) => logic.noteFor?.(...about),
      passedOver: (message) => {
        ledger.asked(message);
        this.roomNames.note(message);
      },
    };
  }

  /** Takes its place among the gates of this process. Returns the way to leave. */
  join(erase?: Peer["erase"], guards?: Peer["guards"]): () => void {
    const { id, registry, log } = this.#options;
    const [peers, peer] = [sharedPeers(registry), { ...this.#own, erase, guards }];
    peers.set(id, peer);
    this.#onDisk(() =>
      this.#lastReplies?.restore(this.lines, this.#options.agents(), this.#options.now(), log),
    );
    return () => void (peers.get(id) === peer && peers.delete(id));
  }

  /** Records the message at once, so the next need not wait for its outcome. */
  async message(event: MessageEvent): Promise<Outcome> {
    const { message, resumed, replyPlace = message.place } = event;
    const { registry, ledger, priority, logic } = this.#options;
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

    const self = logic.identify?.(event.self, message.place, message) ?? event.self;
    const arrival = arrive(registry, message, self);
    if (resumed) Object.assign(arrival.decisions, resumed.decisions);
    const outcome = await this.#decideOnce({ ...event, self }, arrival);
    const { effect } = outcome;
    if (effect.kind !== "pass") this.#passOver(event);
    if (effect.kind === "claim" && effect.response?.text) exchange.noticeAt = at;
    if (effect.kind === "claim" && !effect.isSkip) noteAsked(exchange, message, at);
    // Until the last gate has passed it, the message may still be kept from the agent.
    const isLast = this.#gates().every((gate) => gate.priority >= priority);
    if (effect.kind !== "pass" || !isLast || message.isCommand) return outcome;

    const asker = resumed?.isHandedOver ? { ...message.sender, isBot: true } : message.sender;
    noteAsked(exchange, { ...message, sender: asker }, at);
    const passing = { isCall: (arrival.line.isCall = !!arrival.isCall), isShown: event.isShown };
    const notes = this.#gates().flatMap((gate) => gate.noteFor?.(message, passing) ?? []);
    if (notes.length === 0) return outcome;
    return { ...outcome, effect: { kind: "pass", note: notes.join("\n\n") } };
  }

  /** Writes a final decision to the log and the ledger, and tells every gate. */
  record(message: Message, decision: Decision, earlier: Turn["earlier"]): void {
    const { id, log, logic, ledger, registry } = this.#options;
    if (logic.logDecisions !== false && log !== silentLog) log.info(logLine(message, decision));
    ledger.record(message, decision, earlier);
    if (!message.isCommand) countDecision(countersOf(registry, id), decision);
    noteSkip(this.lines.find(message), decision, this.#options);
    for (const gate of this.#gates()) gate.recorded?.(message, decision);
  }

  /** Has the reader encode lines of a room ahead of the readings that will need them. */
  prepare(texts: readonly string[], self: Identity, place: Place): void {
    this.#readings.prepare(texts, this.#options.logic.identify?.(self, place) ?? self);
  }

  /** Returns the sender ids of those whom the agent answered. */
  reply({ self, place, id, isFromModel, ...event }: ReplyEvent): readonly string[] {
    const { registry, logic } = this.#options;
    const exchange = exchangeAt(registry, self.id, place);
    const at = this.#options.now();
    const to = event.to ?? addresseesOf(exchange, at);
    if (exchange.isDirect || (!isFromModel && expectsNotice(exchange, at))) return to;
    const text = clip(event.text);
    this.lines.replied(place, { id, at, text, to }, logic.identify?.(self, place) ?? self);
    this.#onDisk(() => this.#lastReplies?.save(self.id, place, { at, text, to }));
    this.prepare([text], self, place);
    logic.answered?.(self.id, place, text);

    // Channels often keep bots from each other.
    const sender = { id: self.id, name: self.names[0] ?? self.id, isBot: true };
    for (const coworker of this.#options.agents()) {
      const heard = groupMessage({ at, place, sender, text, tagged: to, agent: coworker.id });
      const isPresent = coworker.id !== self.id && this.lines.in(heard).length > 0;
      if (isPresent) this.lines.add(heard, coworker);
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

  /** Who wrote the last message that reached the agent. */
  askerAt(agent: string, place: Place): Message["sender"] | undefined {
    return exchangeAt(this.#options.registry, agent, place).asked?.sender;
  }

  /** Drops lines from memory and from the disk, but for the ledger. Throws where the disk does. */
  erase(erasure: Erasure): void {
    sharedArrivals(this.#options.registry).clear();
    sharedSpeech(this.#options.registry).clear();
    this.lines.erase(erasure);
    this.#lastReplies?.erase(erasure);
    if (!erasure.person) this.roomNames.erase(erasure.chat);
  }

  /** One decision for each message, however often it is reported. */
  #decideOnce(event: MessageEvent, arrival: Arrival): Outcome | Promise<Outcome> {
    const { id, priority } = this.#options;
    const mode = this.#options.modeAt(event.message.place);
    if (mode === "off" || priority >= (event.resumed?.priority ?? Infinity)) return PASSED;
    const known = arrival.pending[id];
    if (!known) return (arrival.pending[id] = this.#decide(event, arrival, mode));
    return known.then(({ effect, decision }) => ({
      decision,
      effect: effect.kind === "claim" ? { ...effect, response: undefined } : effect,
    }));
  }

  async #decide(event: MessageEvent, arrival: Arrival, mode: Decision["mode"]): Promise<Outcome> {
    const { id, logic, kind, health, reasons } = this.#options;
    const { line, decisions } = arrival;
    const startedAt = performance.now();
    logic.arrived?.(event);
    const read = this.#read(event, arrival);
    const turn = new OpenTurn(logic, {
      ...(read instanceof Promise ? await read : read),
      ...{ line, mode, earlier: { ...decisions } },
      ...{ isOwner: event.isOwner, isResumed: !!event.resumed },
    });
    const { conversation } = event;
    const asked = Promise.withResolvers<undefined>();
    const run = (): Promise<Decision> =>
      runSteps(turn, {
        ...{ pipeline: logic, pass: kind.pass, health, startedAt },
        exemption: kind.followsRoom ? this.#exemptionOf(turn) : undefined,
        onWait: () => asked.resolve(undefined),
        apply:
          conversation &&
          (async (decision) =>
            (await logic.apply?.(decision, turn.message, conversation)) ?? false),
      });
    const hear = async (speech: Speech | undefined): Promise<Decision> => {
      if (!speech) turn.restart(turn);
      else {
        const text = clip(speech.text).trim();
        addWords(arrival, text, event.self);
        pending.event = { ...event, message: { ...event.message, text } };
        turn.restart(await this.#read(pending.event, arrival), speech.costUsd);
        turn.note({ transcribed: true });
      }
      return run();
    };
    const speech = event.transcribe && logic.transcribe?.(turn, event.transcribe);
    const decided = (speech?.then(hear) ?? run()).then((decision) => {
      arrival.isCall ||= reasons[decision.reason]?.isCall;
      return (decisions[id] = decision);
    });
    const pending = {
      ...{ event, turn, decided, asked: asked.promise, speechMs: speech && SPEECH_TIMEOUT_MS },
      conclude: (decision: Decision): Outcome =>
        this.#conclude(pending.event.message, turn, decision),
    };
    return logic.waiting ? logic.waiting.take(pending) : pending.conclude(await decided);
  }

  /** No promise where a fact settles the message, so that it need not wait. */
  #read({ message, self }: MessageEvent, arrival: Arrival): Heard | Promise<Heard> {
    const situation = situationOf(arrival, message, self);
    const plainly = { ...situation, call: callOf(situation) };
    const read = this.#readings.of(plainly, arrival.line);
    const withReading = (reading: Heard["reading"]): Heard =>
      reading ? { ...situation, reading, call: callOf({ ...situation, reading }) } : plainly;
    return read?.then(withReading) ?? plainly;
  }

  /** What no filter may skip, whatever its steps and reviews say. */
  #exemptionOf({ message, reading }: Turn): string | undefined {
    if (message.isDirect) return "dm";
    if (message.isCommand) return "command";
    return this.#gates().some((gate) => gate.awaits?.(message, reading)) ? "awaited" : undefined;
  }

  #conclude(message: Message, turn: OpenTurn, decision: Decision): Outcome {
    const { verdict, reason, applied } = decision;
    this.record(message, decision, turn.earlier);
    const missed = missShownBy(turn, decision, this.#options);
    if (missed)
      this.#options.ledger.missed?.({ ...message, id: missed.id, at: missed.at }, message);
    if (!applied || !claims(verdict)) return { ...PASSED, decision };
    const { response } = turn;
    return { effect: { kind: "claim", reason, isSkip: verdict === "skip", response }, decision };
  }

  /** This gate and the others of its process. */
  #gates(): Peer[] {
    const { id, registry } = this.#options;
    return [...new Map(sharedPeers(registry)).set(id, this.#own).values()];
  }

  /** Or the later gates would report that their hook is not being called. */
  #passOver({ message, resumed }: MessageEvent): void {
    for (const gate of resumed ? [] : this.#gates()) {
      if (gate.priority < this.#options.priority) gate.passedOver(message);
    }
  }

  #onDisk(work: () => void): void {
    try {
      work();
    } catch (error) {
      const fix = `check ${this.#options.stateDir} and its disk`;
      this.#options.log.warn(
        `could not keep whom the agent last answered: ${messageOf(error)}. Fix: ${fix}.`,
      );
    }
  }
}
