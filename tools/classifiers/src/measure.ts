import type { Gate } from "@openclaw-gates/gate-core";
import type { Classifier } from "@openclaw-gates/gate-core/internal";
import { countRight, endToEnd, type Estimate } from "./estimate.ts";
import { askAbout, type Model, replay, type Row } from "./replay.ts";
import { drawSample, type Label } from "./sample.ts";

export interface MeasuredModel extends Model {
  /** The clock by which its time is taken. */
  seconds(): number;
}

export type Figures = Readonly<Record<string, string>>;

function percent(share: number): string {
  return Math.abs(share * 100).toFixed(0);
}

function withInterval({ share, low, high }: Estimate): string {
  return `${percent(share)}% (${percent(low)}–${percent(high)})`;
}

function byLabel(describe: (label: Label) => string): string {
  return `${describe("directed")}, ${describe("other")}`;
}

async function replayAll(gate: Gate, files: readonly string[], flags: string[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const file of files) rows.push(...(await replay(gate, file, flags)));
  return rows;
}

/** One row of the table. Each pair is `directed` kept, then `other` skipped. */
export async function measure(
  gate: Gate,
  files: readonly string[],
  model: MeasuredModel,
  size: number,
): Promise<Figures> {
  const all = await replayAll(gate, files, []);
  const local = await replayAll(gate, files, ["--local"]);
  const used = { calls: 0, input: 0, output: 0, seconds: 0 };
  const metered = (classifier: Classifier): Classifier => ({
    ...classifier,
    async ask(question, call) {
      const startedAt = model.seconds();
      const answer = await classifier.ask(question, call).finally(() => {
        used.calls += 1;
        used.seconds += model.seconds() - startedAt;
      });
      used.input += answer.usage.inputTokens;
      used.output += answer.usage.outputTokens;
      return answer;
    },
  });
  const answered = await askAbout(gate, drawSample(all, size), {
    name: model.name,
    connect: (choice) => metered(model.connect(choice)),
  });

  const unreadable = answered.filter(({ reason }) => reason === "classifier_malformed").length;
  const perLine = (sum: number, digits: number): string => (sum / answered.length).toFixed(digits);
  return {
    "Undecided lines": byLabel((label) => {
      const lines = all.filter((row) => row.label === label);
      return `${lines.filter(({ verdict }) => verdict === "ask").length}/${lines.length}`;
    }),
    "Right in the sample": byLabel((label) => {
      const { right, total } = countRight(answered, label);
      return `${right}/${total}`;
    }),
    "End to end": byLabel((label) => withInterval(endToEnd(all, answered, label))),
    "`--local`": byLabel((label) => {
      const { right, total } = countRight(local, label);
      return `${percent(right / total)}%`;
    }),
    Unreadable: String(unreadable),
    "Calls a line": perLine(used.calls, 2),
    "Tokens in, out": `${perLine(used.input, 0)}, ${perLine(used.output, 0)}`,
    "Seconds a line": perLine(used.seconds, 2),
  };
}
