import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import type { Services } from "../../gate/services.ts";
import { GateFailure } from "../../model/failure.ts";
import { Deadline } from "../../pipeline/deadline.ts";
import { DEFAULT_TIMEOUT_MS } from "../../pipeline/open-turn.ts";
import type { Answer, Call, Classifier, Question } from "../../providers/classifier.ts";
import type { ModelRun } from "./model-run.ts";
import type { Player } from "./player.ts";

const MAX_LINES_AHEAD = 200;
const NOT_YET = new GateFailure("no_classifier", "its answer is not in yet", "None is needed.");

interface Asked {
  readonly question: string;
  readonly answer: Promise<[Answer, ms: number]>;
}

async function timed(answer: Promise<Answer>): Promise<[Answer, number]> {
  const startedAt = performance.now();
  return [await answer, performance.now() - startedAt];
}

/**
 * A verdict may depend on any earlier one, so lines are decided strictly in order. For speed, a second
 * gate runs ahead and starts the calls that it expects. Its verdicts are thrown away.
 */
export class LookAhead {
  /** Calls that were started for a question which then never came up. */
  unused = 0;
  readonly #run;
  readonly #scout;
  readonly #lines;
  /** By the position of the line among those that are not the agent's. */
  readonly #asked = new Map<number, Asked>();
  /** Whom the agent's lines answered, where the file does not say and the scout has yet to hear it. */
  readonly #addressees: (readonly string[])[] = [];
  #position = 0;
  #scouted = 0;
  #next: TranscriptLine | undefined;

  constructor(
    run: ModelRun,
    { lines }: Transcript,
    createScout: (classifier: Services["classifier"]) => Player,
  ) {
    this.#run = run;
    this.#lines = lines[Symbol.asyncIterator]();
    this.#scout = createScout(this.#wrapping((...about) => this.#start(...about)));
  }

  /** For the gate whose verdicts count. */
  readonly classifier = this.#wrapping(async (real, question, call) => {
    const early = this.#asked.get(this.#position);
    const isSame = early?.question === JSON.stringify(question);
    if (isSame) this.#asked.delete(this.#position);
    const [answer, ms] = await (isSame ? early.answer : timed(real.ask(question, call)));
    this.#run.waitedMs += ms;
    return answer;
  });

  /** Goes with each of the agent's lines. */
  said(line: TranscriptLine, to: readonly string[]): void {
    if (!line.to && this.#run.model.concurrency > 1) this.#addressees.push(to);
  }

  /** Goes before each of the others' lines. */
  async advance(): Promise<void> {
    if (this.#asked.delete(this.#position)) this.unused += 1;
    this.#position += 1;
    const room = this.#run.model.concurrency - 1;
    const ahead = (): number => this.#asked.size - Number(this.#asked.has(this.#position));
    const limit = this.#position + MAX_LINES_AHEAD;
    while (this.#run.isWell && ahead() < room && this.#scouted < limit && (await this.#step()));
    // The line's own deadline must not run while it waits for a call that began earlier.
    await Promise.allSettled([this.#asked.get(this.#position)?.answer]);
  }

  async close(): Promise<void> {
    this.unused += this.#asked.size;
    await Promise.allSettled([...this.#asked.values()].map(({ answer }) => answer));
    await this.#lines.return?.();
    await this.#scout.runtime.logic.close?.();
  }

  /** False at the end of the file, or at a line of the agent's that depends on verdicts to come. */
  async #step(): Promise<boolean> {
    while (!this.#next) {
      // The real gate reports any damage, when it gets there.
      const read = await this.#lines.next().catch(() => undefined);
      if (!read || read.done) return false;
      if ("text" in read.value) this.#next = read.value;
    }
    const line = this.#next;
    const to = line.self ? (line.to ?? this.#addressees.shift()) : undefined;
    if (line.self && !to) return false;
    this.#next = undefined;
    await this.#scout.tick(line);
    if (line.self) this.#scout.say({ ...line, to });
    else {
      this.#scouted += 1;
      await this.#scout.hear(line);
    }
    return true;
  }

  #start(real: Classifier, question: Question, call: Call): Promise<Answer> {
    if (this.#scouted > this.#position && !this.#asked.has(this.#scouted)) {
      const { timeoutMs = DEFAULT_TIMEOUT_MS } = this.#scout.runtime.logic;
      const deadline = new Deadline(timeoutMs);
      const answer = timed(deadline.race(real.ask(question, { ...call, signal: deadline.signal })));
      answer.catch(() => undefined);
      this.#asked.set(this.#scouted, { question: JSON.stringify(question), answer });
    }
    return Promise.reject(NOT_YET);
  }

  #wrapping(
    ask: (real: Classifier, question: Question, call: Call) => Promise<Answer>,
  ): Services["classifier"] {
    return (choice) => {
      const real = this.#run.classifier(choice);
      return real && { route: (...to) => real.route(...to), ask: (...it) => ask(real, ...it) };
    };
  }
}
