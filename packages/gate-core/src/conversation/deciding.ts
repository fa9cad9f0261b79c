import { claims, type Decision, isAddressed } from "../model/decision.ts";
import type { Message } from "../model/message.ts";
import { chatKey, type Place, roomKey } from "../model/place.ts";
import { logLine } from "../pipeline/log-line.ts";
import { createRunner, DEFAULT_TIMEOUT_MS, type Run } from "../pipeline/runner.ts";
import { countDecision, countersOf } from "./counters.ts";
import type { MessageEvent, Outcome } from "./events.ts";
import { exchangeAt, noteAsked } from "./exchanges.ts";
import type { Held } from "./held-messages.ts";
import type { Arrival, Histories } from "./histories.ts";
import { Holding } from "./holding.ts";
import { MissFinder } from "./misses.ts";
import type { EngineOptions } from "./options.ts";
import { withinPatience } from "./patience.ts";
import { sharedPeers, withExemptions } from "./peers.ts";
import { PIECE_PAUSE_MS, pieceRelation } from "./pieces.ts";
import { Readings } from "./readings.ts";
import { rememberLine } from "./recent-lines.ts";
import { Releasing } from "./releasing.ts";
import { forgetSkipped, keepSkipped } from "./skipped-lines.ts";

const PASS = { kind: "pass" } as const;

/** Past the gate's own timeout by this much, a decision is taken for lost. */
const OVERDUE_MS = 30_000;

/** Stands for a decision while the classifier is at work, and for good after a crash. */
const UNDECIDED: Decision = {
  verdict: "speak",
  reason: "gate_error",
  step: "fallback",
  mode: "enforce",
  applied: true,
  durationMs: 0,
  calls: 0,
};

/** Takes one message from its arrival to its effect: decide, apply, hold or not, record. */
export class Deciding {
  readonly holding: Holding;
  readonly releasing: Releasing;
  readonly readings: Readings;
  readonly #options;
  readonly #peers;
  readonly #run;
  readonly #histories;
  readonly #counters;
  readonly #misses = new MissFinder();

  constructor(options: EngineOptions, histories: Histories) {
    const { kind, registry, pipeline } = options;
    this.#options = options;
    this.readings = new Readings(options);
    this.#histories = histories;
    this.#counters = countersOf(registry, options.id);
    this.#peers = sharedPeers(registry);
    this.#run = createRunner({
      health: options.health,
      pipeline: kind.followsRoom ? withExemptions(pipeline, this.#peers) : pipeline,
      pass: kind.pass,
    });
    this.holding = new Holding(options, histories);
    const reached = (message: Message): void =>
      noteAsked(exchangeAt(registry, message.agent, message.place), message, options.now(), "held");
    this.releasing = new Releasing(
      { ...options, reached, record: this.#record.bind(this) },
      this.holding.messages,
    );
  }

  async decide(event: MessageEvent, arrival: Arrival, mode: Decision["mode"]): Promise<Outcome> {
    const options = this.#options;
    const { self, isOwner, conversation, replyPlace = event.message.place } = event;
    const message: Message = arrival.repliesInThread
      ? { ...event.message, mention: "reply" }
      : event.message;
    const { history, line, decisions: earlier } = arrival;
    const startedAt = performance.now();
    const read = this.readings.of({ message, history, self }, line);
    const reading = read && (await read);
    if (!read && !message.isDirect && !message.isCommand) this.readings.prepare([line.text], self);
    const relation = options.kind.followsRoom
      ? (this.holding.observe(message, self, mode === "enforce") ??
        pieceRelation(exchangeAt(options.registry, message.agent, replyPlace), {
          message,
          history,
          self,
        }))
      : undefined;
    const asked =
      event.context && options.kind.followsRoom ? Promise.withResolvers<undefined>() : undefined;
    const running = this.#run(
      {
        message,
        history,
        self,
        reading,
        mode,
        earlier,
        isOwner,
        relation,
        isResumed: !!event.resumed,
      },
      {
        startedAt,
        apply: conversation && ((decision) => options.apply(decision, message, conversation)),
        onWait: () => asked?.resolve(undefined),
      },
    );
    const run = asked
      ? ((await Promise.race([running, asked.promise])) ??
        (await withinPatience(
          options.registry,
          `${message.agent} ${chatKey(message.place)}`,
          running,
        )))
      : await running;
    return run ? this.#conclude(event, earlier, run) : this.#defer(event, earlier, running, mode);
  }

  /** Frees the host for the chat's next message, and finishes when the classifier has. */
  async #defer(
    event: MessageEvent,
    earlier: Arrival["decisions"],
    running: Promise<Run>,
    mode: Decision["mode"],
  ): Promise<Outcome> {
    const { registry, pipeline, storesText } = this.#options;
    if (mode === "shadow") {
      void running.then((run) => this.#conclude(event, earlier, run));
      return { effect: PASS };
    }
    const waitMs = (pipeline.timeoutMs ?? DEFAULT_TIMEOUT_MS) + OVERDUE_MS;
    const isStored = storesText || this.#longestWaitMs(event.message.place) > 0;
    const held = this.holding.hold(event, {
      kind: "classifier",
      decision: UNDECIDED,
      earlier,
      waitMs,
      isStored,
    });
    if (!held) return this.#conclude(event, earlier, await running);
    // A turn that overtakes it should know of it.
    keepSkipped(registry, event.message);
    void running.then((run) => {
      if (held.attempts > 0) return;
      if (held.ending === "called") {
        held.decision = { ...run.decision, verdict: "speak", reason: "joined", step: "rule" };
        // No answer to it will follow, so no other agent is to wait for one.
        this.#settled(event.message);
        return void this.releasing.release(held);
      }
      const { effect } = this.#conclude(event, earlier, run, held);
      if (effect.kind === "hold") forgetSkipped(registry, event.message);
      if (effect.kind === "pass") held.decision = run.decision;
      else held.isSuperseded = true;
      void this.releasing.release(held);
    });
    return { effect: { kind: "hold", reason: "classifier" }, isHeld: true };
  }

  #conclude(
    event: MessageEvent,
    earlier: Arrival["decisions"],
    run: Run,
    deferred?: Held,
  ): Outcome {
    const { decision, turn } = run;
    const { verdict, reason, applied } = decision;
    const { message } = event;
    const before = { ...earlier };
    earlier[this.#options.id] = decision;
    const waitsFor = verdict === "speak" ? this.#hold(event, before, run) : undefined;
    if (waitsFor) {
      const effect = applied ? ({ kind: "hold", reason: waitsFor } as const) : PASS;
      return {
        effect,
        isHeld: true,
        decision: waitsFor === "people" ? { ...decision, reason: "held" } : decision,
      };
    }
    if (!applied && isAddressed(reason)) this.holding.attachToCall(message, false);
    const isClaimed = applied && claims(verdict);
    // A deferred message that passes is recorded as it is released.
    if (isClaimed || !deferred) this.#record(message, decision, before);
    const missed = this.#misses.after(message, decision, event.self, () =>
      this.#histories.linesOf(message),
    );
    if (missed) this.#options.ledger.missed?.(missed, message);
    if (!isClaimed) return { effect: PASS, decision };
    const { standby, response } = turn;
    if (standby) {
      const waitMs = standby.afterMs + this.#longestWaitMs(message.place);
      this.holding.hold(event, {
        kind: "standby",
        decision,
        earlier: before,
        waitMs,
        standby,
        isStored: false,
      });
    }
    return { effect: { kind: "claim", reason, isSkip: verdict === "skip", response }, decision };
  }

  /** What the message now waits for, if anything. */
  #hold(
    event: MessageEvent,
    earlier: Held["earlier"],
    { decision, turn }: Run,
  ): string | undefined {
    const { manners, storesText, log, logsDecisions } = this.#options;
    const { message, self, resumed } = event;
    if (resumed?.hasWaited || !manners?.mayWait(turn, decision)) return undefined;
    const kind = manners.holdOf(turn, decision);
    const mayJoin = kind !== undefined || turn.relation === "joins";
    if (mayJoin && this.holding.join(event, decision.applied)) return "joined";
    if (!kind) return undefined;
    const peopleMs = manners.waitMsAt(message.place);
    const waitMs = kind === "people" ? peopleMs : PIECE_PAUSE_MS;
    const held = this.holding.hold(event, {
      kind,
      decision,
      earlier,
      waitMs,
      isStored: storesText || peopleMs > 0,
    });
    if (!held) return undefined;
    this.holding.catchUp(held, self);
    const where = { room: roomKey(message.place), agent: message.agent, messageId: message.id };
    if (logsDecisions)
      log.info(
        `holding ${JSON.stringify({ ...where, for: kind, waitMs, applied: decision.applied })}`,
      );
    return kind;
  }

  #longestWaitMs(place: Place): number {
    const waits = [...this.#peers.values()].map((peer) => peer.waitMsAt?.(place) ?? 0);
    return Math.max(this.#options.manners?.waitMsAt(place) ?? 0, ...waits);
  }

  #record(message: Message, decision: Decision, earlier: Held["earlier"]): void {
    const { log, logsDecisions, ledger, registry } = this.#options;
    if (logsDecisions) log.info(logLine(message, decision));
    ledger.record(message, decision, earlier);
    if (this.#options.stateDir) rememberLine(registry, message);
    if (!message.isCommand) countDecision(this.#counters, decision);
    if (!decision.applied || !claims(decision.verdict)) return;
    if (decision.verdict === "skip") keepSkipped(registry, message);
    this.#settled(message);
  }

  #settled(message: Message): void {
    for (const peer of this.#peers.values()) peer.settled?.(message.agent, message.place, message);
  }
}
