import { Writable } from "node:stream";
import { type Gate, GateFailure, type Step } from "@openclaw-gates/gate-core";
import type { Classifier, ModelChoice } from "@openclaw-gates/gate-core/internal";
import { runReplay } from "@openclaw-gates/gate-core/tools";
import { readTranscripts } from "@openclaw-gates/chat-exports";
import * as z from "zod";

/** The figures are of a model's judgement, so a slow machine must not turn answers into timeouts. */
const TIMEOUT_MS = 300_000;

const replayRow = z.object({
  id: z.coerce.string(),
  verdict: z.enum(["speak", "skip", "ask"]),
  reason: z.string(),
});

/** A line of a room, with what the gate made of it. */
export interface Row extends z.output<typeof replayRow> {
  readonly file: string;
  readonly label: string | undefined;
}

export interface Model {
  readonly name: string;
  connect(choice: ModelChoice): Classifier;
}

function collector(chunks: Buffer[]): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
}

/** Runs the `replay` command on one labelled file, whose lines have ids of their own. */
export async function replay(
  gate: Gate,
  file: string,
  flags: readonly string[] = [],
  model?: Model,
): Promise<Row[]> {
  const [out, errors]: [Buffer[], Buffer[]] = [[], []];
  const code = await runReplay({
    gate,
    argv: ["--json", ...flags, file],
    classifier: (choice) => model?.connect(choice),
    stdout: collector(out),
    stderr: collector(errors),
  });
  if (code !== 0) throw new Error(Buffer.concat(errors).toString());
  const labels = new Map<string, string | undefined>();
  for (const { lines } of await readTranscripts([file])) {
    for await (const line of lines) if ("id" in line) labels.set(String(line.id), line.label);
  }
  const printed = Buffer.concat(out).toString().split("\n").filter(Boolean);
  return printed.map((json) => {
    const row = replayRow.parse(JSON.parse(json));
    return { ...row, file, label: labels.get(row.id) };
  });
}

function onlyFor(step: Step<string>, messageIds: ReadonlySet<string>): Step<string> {
  return {
    ...step,
    async run(turn) {
      if (!messageIds.has(turn.message.id ?? "")) return undefined;
      try {
        return await step.run(turn);
      } catch (error) {
        // `replay` gives up on a model whose first answers are unreadable, but here that is a result.
        const code = error instanceof GateFailure && error.code;
        if (code !== "malformed" && code !== "empty_output") throw error;
        return { verdict: "speak", reason: "classifier_malformed" };
      }
    },
  };
}

/** The gate, with a classifier for these messages alone. The others still make up the history. */
function sampling(gate: Gate, messageIds: ReadonlySet<string>): Gate {
  return {
    ...gate,
    create(config, services) {
      const logic = gate.create(config, services);
      const steps = logic.steps.map((step) =>
        step.name === "classifier" ? onlyFor(step, messageIds) : step,
      );
      // Nor is it probed first: that it silences the agent is a result too.
      return { ...logic, classifier: undefined, steps, timeoutMs: TIMEOUT_MS };
    },
  };
}

const ANSWERED = new Set(["classifier_true", "classifier_false", "classifier_malformed"]);

/** Replays the sample's files with `--model`, and returns the sample with the model's verdicts. */
export async function askAbout(gate: Gate, sample: readonly Row[], model: Model): Promise<Row[]> {
  const answered: Row[] = [];
  for (const file of new Set(sample.map((row) => row.file))) {
    const ids = new Set(sample.filter((row) => row.file === file).map((row) => row.id));
    const flags = ["--model", model.name, "--concurrency", "1"];
    const rows = await replay(sampling(gate, ids), file, flags, model);
    answered.push(...rows.filter(({ id }) => ids.has(id)));
  }
  const failed = answered.find(({ reason }) => !ANSWERED.has(reason));
  if (failed) throw new Error(`${failed.file}, line ${failed.id}: no answer (${failed.reason}).`);
  return answered;
}
