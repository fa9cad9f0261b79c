import type { BadLine, Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import { asFailure, type GateFailure } from "../../model/failure.ts";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";
import { createBaselines } from "./baselines.ts";
import { CommandError } from "../../gate/command.ts";
import { createModelRun, unusable } from "./model-run.ts";
import { createPlayer, type Outcome, type Player, type Setup } from "./player.ts";
import { Tally } from "./tally.ts";
import type { Output } from "./terminal.ts";

/** Past this, it is more likely the wrong file than a damaged one. */
const MAX_BAD_LINES = 20;
const BATCH = 16;

export interface Model {
  readonly name: string;
  readonly concurrency: number;
  connect(choice: ModelChoice): Classifier | undefined;
}

export interface Listener {
  /** Called once for each line that is not the agent's, in input order. */
  decided(transcript: Transcript, line: TranscriptLine, outcome: Outcome): void;
  warn(text: string): void;
  readonly output: Output;
}

/** One classifier for all files, so that what it learns of the model is kept. */
function withModel(setup: Setup, model: Model): Setup & { check(): Promise<void> } {
  let classifier: Classifier | undefined;
  return {
    ...setup,
    classifier: (choice) =>
      (classifier ??= model.connect({ ...choice, model: model.name, settingName: "--model" })),
    async check() {
      await classifier?.route(setup.agent).catch((error: unknown) => {
        throw unusable(model.name, asFailure(error));
      });
    },
  };
}

/** Gives the reader its lines a batch at a time, so that it encodes while they are being decided. */
async function* inBatches(lines: Transcript["lines"], player: Player): Transcript["lines"] {
  const batch: (TranscriptLine | BadLine)[] = [];
  function* flush(): Generator<TranscriptLine | BadLine> {
    player.prepare(batch.filter((line) => "text" in line));
    yield* batch.splice(0);
  }
  try {
    for await (const line of lines) if (batch.push(line) === BATCH) yield* flush();
  } catch (error) {
    // What came before the damage still counts.
    yield* flush();
    throw error;
  }
  yield* flush();
}

/** Runs each transcript through a gate of its own. */
export async function play(
  transcripts: readonly Transcript[],
  setup: Setup,
  model: Model | undefined,
  listener: Listener,
): Promise<Tally> {
  const tally = new Tally();
  const modelSetup = model && withModel(setup, model);
  let lastFailure: GateFailure | undefined;
  const run = model && createModelRun(model.name, model.concurrency, () => lastFailure);

  async function playFile(transcript: Transcript): Promise<void> {
    const player = createPlayer(modelSetup ?? setup, transcript);
    const { health, logic, kind } = player.runtime;
    tally.logic = logic;
    const keepFailure = (outcome: Outcome): Outcome => {
      if (outcome.decision.failure) lastFailure = health.outages().at(-1)?.failure;
      return outcome;
    };
    const baselines = createBaselines(transcript.names);
    let badLines = 0;
    let lastSender: string | undefined;
    // A held line keeps the later ones back, so that all come out in order.
    const unsent: { outcome: Outcome; send(): void }[] = [];
    const sendFinal = (): void => {
      while (unsent[0]?.outcome.isHeld === false) unsent.shift()?.send();
    };
    try {
      await modelSetup?.check();
      for await (const line of inBatches(transcript.lines, player)) {
        if ("problem" in line) {
          listener.warn(line.problem);
          tally.badLines += 1;
          if (++badLines < MAX_BAD_LINES) continue;
          throw new CommandError(`${transcript.path}: stopped after ${MAX_BAD_LINES} bad lines.`);
        }
        const due = player.tick(line);
        if (due) await due;
        if (line.self) {
          // Whom it answers depends on the verdicts so far.
          if (!line.to) await run?.settle();
          baselines.said(line, player.say(line));
          tally.ownLines += 1;
          continue;
        }
        const baseline = baselines.heard(line);
        const emit = (outcome: Outcome): void => {
          const send = (): void => {
            tally.add(transcript, line, outcome, baseline);
            tally.listed.add(kind, transcript, line, outcome);
            if (outcome.showsMissOf) tally.listed.showMiss(outcome.showsMissOf);
            listener.decided(transcript, line, outcome);
          };
          unsent.push({ outcome, send });
          sendFinal();
        };
        // Whether it is a further piece depends on what became of its sender's last line.
        if (run && logic.waiting && line.sender && line.sender.id === lastSender)
          await run.settle();
        lastSender = line.sender?.id;
        if (run) await run.add(player.hear(line).then(keepFailure), emit);
        else emit(await player.hear(line));
        if (run || listener.output.isFull()) await listener.output.flush();
      }
    } finally {
      await run?.settle();
      await logic.waiting?.tick(Number.MAX_VALUE);
      sendFinal();
      const unread = health.outages().find(({ failure }) => failure.code === "reader_unavailable");
      if (unread) listener.warn(`Note that ${unread.failure.message}. ${unread.failure.fix}`);
      await logic.close?.();
    }
  }

  for (const transcript of transcripts) await playFile(transcript);
  run?.finish();
  return tally;
}
