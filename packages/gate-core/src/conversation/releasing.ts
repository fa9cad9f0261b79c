import { addUsage, type Decision } from "../model/decision.ts";
import { messageOf } from "../model/failure.ts";
import type { Message } from "../model/message.ts";
import type { Held, HeldMessages } from "./held-messages.ts";
import type { EngineOptions } from "./options.ts";
import { forgetSkipped, keepSkipped } from "./skipped-lines.ts";

/** An hour of tries, since the host refuses a message for as long as its channel is down. */
const MAX_ATTEMPTS = 240;
const RETRY_MS = 15_000;

interface ReleasingOptions extends EngineOptions {
  record(message: Message, decision: Decision, earlier: Held["earlier"]): void;
  /** With no host to resume through, the message counts as having reached the agent. */
  reached(message: Message): void;
}

/** Ends the wait of one gate's held messages. */
export class Releasing {
  readonly #options;
  readonly #messages;

  constructor(options: ReleasingOptions, messages: HeldMessages) {
    this.#options = options;
    this.#messages = messages;
  }

  /** Nothing where nothing is due, so that the usual case costs no wait. */
  tick(until = this.#options.now()): Promise<unknown> | undefined {
    let work: Promise<void>[] | undefined;
    for (const held of this.#messages.all()) {
      // One that the classifier is judging is released when that call ends, so that its cost counts.
      const hasEnded = held.ending && held.attempts === 0 && held.kind !== "classifier";
      const isDue = held.dueAt < until || hasEnded;
      if (isDue && held.gate === this.#options.id) (work ??= []).push(this.release(held));
    }
    return work && Promise.all(work);
  }

  /** Never rejects. */
  async release(held: Held): Promise<void> {
    held.dueAt = Infinity;
    try {
      if (held.isSuperseded) return this.#messages.remove(held);
      if ((held.attempts += 1) === 1) await this.#settle(held);
      const { verdict, applied } = held.decision;
      if (verdict === "speak" && applied && held.ending !== "called") await this.#resume(held);
      this.#messages.remove(held);
    } catch (error) {
      // An error's message may quote the chat.
      const kind = error instanceof Error ? error.name : "error";
      const isLast = held.attempts >= MAX_ATTEMPTS;
      const next = isLast
        ? "The agent will see it with its next turn there."
        : "It is tried again for an hour. Fix: check openclaw channels status.";
      if (isLast || held.attempts === 1)
        this.#options.log.warn(
          `could not hand a held message back: the host or the disk refused (${kind}). ${next}`,
        );
      if (!isLast) held.dueAt = this.#options.now() + RETRY_MS;
      else this.#giveUp(held);
    }
  }

  #giveUp(held: Held): void {
    try {
      for (const line of [held.message, ...held.joined])
        keepSkipped(this.#options.registry, line, true);
      this.#messages.remove(held);
    } catch (error) {
      this.#options.log.warn(`could not delete a held message: ${messageOf(error)}`);
    }
  }

  async #settle(held: Held): Promise<void> {
    const decision = (held.decision = { ...held.decision, ...(await this.#verdictOf(held)) });
    if (held.kind === "standby" && decision.verdict === "skip") return;
    const further: Decision = {
      ...decision,
      calls: 0,
      usage: undefined,
      score: undefined,
      failure: undefined,
      durationMs: 0,
      step: "rule",
      reason: held.kind === "pieces" ? "joined" : decision.reason,
    };
    for (const [index, line] of [held.message, ...held.joined].entries()) {
      const own = index === 0 ? decision : further;
      this.#options.record(line, own, held.earlier);
      held.listeners[index]?.(own);
    }
  }

  async #verdictOf(held: Held): Promise<Partial<Decision>> {
    const { kind, ending, message, decision } = held;
    if (ending && ending !== "called") return { verdict: "skip", reason: ending, step: "rule" };
    if (kind === "standby") {
      const takesOver = await held.standby?.takesOver().catch(() => false);
      return takesOver ? { verdict: "speak", reason: "took_over", calls: 0, usage: undefined } : {};
    }
    if (kind !== "people") return {};
    const { manners } = this.#options;
    const quiet = ending ? undefined : manners?.quietReason(message.place);
    if (quiet) return { verdict: "skip", reason: quiet, step: "rule" };
    const isUnclear = !ending && held.unclear.length > 0;
    const opinion = isUnclear && (await manners?.wasAnswered(held).catch(() => undefined));
    if (!opinion) return { reason: "unanswered" };
    const spent = { calls: decision.calls + 1, usage: addUsage(decision.usage, opinion.usage) };
    return opinion.isAnswered
      ? { ...spent, verdict: "skip", reason: "answered_by_person", step: "rule" }
      : { ...spent, reason: "unanswered" };
  }

  async #resume({ message, contexts, kind, earlier, decision }: Held): Promise<void> {
    const { id, priority, registry, resume } = this.#options;
    forgetSkipped(registry, message);
    if (!resume || contexts.length === 0) return this.#options.reached(message);
    await resume(contexts, {
      priority,
      decisions: { ...earlier, [id]: decision },
      hasWaited: kind !== "classifier",
    });
  }
}
