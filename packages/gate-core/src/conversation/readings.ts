import type { Passage, Reading } from "@openclaw-gates/reader";
import { asFailure, GateFailure } from "../model/failure.ts";
import type { Line, Situation } from "../model/history.ts";
import type { Identity } from "../model/message.ts";
import { Deadline } from "../pipeline/deadline.ts";
import { isPlainCall } from "../reading/calls.ts";
import { isAsked } from "../reading/exchange.ts";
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
function usualReads(situation: Situation): boolean {
  const { message, self } = situation;
  return !isPlainCall(situation) && (mayName(message.text, self) || isAsked(situation));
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
  of(situation: Situation, line: Line): Promise<Reading | undefined> | undefined {
    const { kind, reads = kind.followsRoom ? usualReads : undefined } = this.#options;
    const { message, history, self } = situation;
    if (message.isCommand || (message.isDirect && kind.followsRoom)) return undefined;
    const wanted = reads?.(situation) ?? false;
    if (wanted === false) return undefined;
    if (wanted !== true) return this.#read(passageAlone(wanted));
    return this.#read(passageOf(history, line, self)).then((reading) => {
      line.reading ??= reading;
      return reading;
    });
  }

  /** Encodes lines ahead of the readings that will have them as context. */
  prepare(texts: readonly string[], self: Identity): void {
    const { reads, kind, reader } = this.#options;
    if (reads && kind.followsRoom) reader.prepare(texts, self);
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
