import type { Passage, Reading } from "@openclaw-gates/reader";
import { asFailure, GateFailure } from "../model/failure.ts";
import type { Line } from "../model/history.ts";
import type { Identity } from "../model/message.ts";
import { Deadline } from "../pipeline/deadline.ts";
import type { Heard } from "../pipeline/step.ts";
import { isSureCall } from "../reading/calls.ts";
import { openQuestion } from "../reading/exchange.ts";
import { passageAlone, passageOf } from "../reading/lines.ts";
import { readPassage } from "../reading/shared-reader.ts";
import { mayName } from "../text/address.ts";
import type { EngineOptions } from "./options.ts";

/** Enough to load the model on a busy machine. A reading itself takes some milliseconds. */
const PATIENCE_MS = 10_000;

const STALLED = new GateFailure(
  "reader_unavailable",
  "the built-in reader does not answer",
  "Check the machine's load, and restart the gateway.",
);

/** What `addressedStep` and `answerStep` need read. */
function usualReads(heard: Heard): boolean {
  const { message, self, call } = heard;
  return !isSureCall(call) && (mayName(message.text, self) || openQuestion(heard) !== undefined);
}

/** Has one gate's messages read, before its steps run. A reader that fails is reported, and costs no message. */
export class Readings {
  readonly #options;
  /** A reading is overdue, so no further message waits for one. */
  #isStalled = false;

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  /** Nothing where a fact settles the message, so that it need not wait. */
  of(heard: Heard, line: Line): Promise<Reading | undefined> | undefined {
    const { kind, logic } = this.#options;
    const { reads = kind.followsRoom ? usualReads : undefined } = logic;
    const { message, history, self } = heard;
    if (message.isCommand || (message.isDirect && kind.followsRoom)) return undefined;
    const wanted = reads?.(heard) ?? false;
    if (wanted === false) {
      // After the decision, since waking the reader's process can take this one's core.
      if (!message.isDirect) setImmediate(() => this.prepare([line.text], self));
      return undefined;
    }
    if (wanted !== true) return this.#read(passageAlone(wanted));
    const shared = logic.readLine?.(heard, line, (passage) => this.#read(passage));
    return (shared ?? this.#read(passageOf(history, line, self))).then((reading) => {
      line.reading ??= reading;
      return reading;
    });
  }

  /** Encodes lines ahead of the readings that will have them as context. */
  prepare(texts: readonly string[], self: Identity): void {
    const { logic, kind, reader } = this.#options;
    if (logic.reads && kind.followsRoom) reader.prepare(texts, self);
  }

  async #read(passage: Passage): Promise<Reading | undefined> {
    const { reader, health } = this.#options;
    try {
      if (this.#isStalled) throw STALLED;
      const work = readPassage(reader, passage);
      const reading = await new Deadline(PATIENCE_MS, "running").race(work).catch((error) => {
        if (asFailure(error).code !== "timeout") throw error;
        this.#isStalled = true;
        void work.catch(() => undefined).then(() => (this.#isStalled = false));
        throw STALLED;
      });
      health.worked(this);
      return reading;
    } catch (error) {
      health.failed(this, asFailure(error), true);
      return undefined;
    }
  }
}
