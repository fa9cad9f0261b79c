import { globSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { directClassifier } from "@openclaw-gates/gate-core/tools";
import * as z from "zod";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { type Figures, measure, type MeasuredModel } from "./measure.ts";
import { canServe, MODELS, serveModel } from "./serve.ts";

const GATES = { triage: triageGate, participation: participationGate };

/** Prompts are tried on `dev`. No conversation is in both splits. */
const SPLITS = {
  dev: {
    "small rooms": ["casual/teams/TM000203.*", "rooms/labelled/ami/*"],
    IRC: ["rooms/labelled/ubuntu-irc/200[45]-*"],
  },
  test: {
    "small rooms": ["casual/teams/TM000262.*", "casual/robot/*", "casual/measure-only/japanese/*"],
    IRC: ["rooms/labelled/ubuntu-irc/!(200[45]-*)", "rooms/labelled/linux-irc/*"],
  },
};

const USAGE = `Usage: node tools/classifiers/src/main.ts <data folder> [options]

Measures real classifiers on a seeded sample of the lines that the local steps leave undecided.

  --model <model>   ${Object.keys(MODELS).join(", ")} (the default: all these), or a .gguf file. Each is
                    served on one thread and timed by its CPU time. Or provider/model, as for
                    replay: it is sent the sample, may cost money, and is timed by the clock.
  --gate <gate>     triage or participation (both)
  --split <split>   dev or test (test)
  --lines <n>       Lines of each label, from each kind of room (50)`;

const options = z.object({
  positionals: z.tuple([z.string()], "Name one data folder."),
  values: z.object({
    model: z.array(z.string()).default(Object.keys(MODELS)),
    gate: z.array(z.enum(["triage", "participation"])).default(["triage", "participation"]),
    split: z.enum(["dev", "test"]).default("test"),
    lines: z.coerce.number().int().positive().default(50),
  }),
});

function readOptions(): z.output<typeof options> {
  const [one, many] = [{ type: "string" }, { type: "string", multiple: true }] as const;
  const flags = { model: many, gate: many, split: one, lines: one };
  const { data, error } = options.safeParse(parseArgs({ options: flags, allowPositionals: true }));
  if (error) throw new Error(z.prettifyError(error));
  return data;
}

function filesOf(folder: string, patterns: readonly string[]): string[] {
  return patterns.flatMap((pattern) => {
    const files = globSync(pattern, { cwd: folder }).sort();
    if (files.length === 0) throw new Error(`${folder} has no ${pattern}.`);
    return files.map((file) => join(folder, file));
  });
}

async function openModel(name: string): Promise<MeasuredModel & { stop?(): Promise<void> }> {
  const server = canServe(name) ? await serveModel(name) : undefined;
  const env = server ? { LOCAL_BASE_URL: server.url } : process.env;
  return {
    ...server,
    name: server ? "local/model" : name,
    connect: (choice) => directClassifier(choice, env),
    seconds: () => server?.cpuSeconds() ?? performance.now() / 1000,
  };
}

function printRow(figures: Figures, isFirst: boolean): void {
  const columns = Object.keys(figures);
  const heading = isFirst ? [columns, columns.map(() => "---")] : [];
  for (const cells of [...heading, Object.values(figures)]) console.log(`| ${cells.join(" | ")} |`);
}

async function main(): Promise<void> {
  const { positionals, values } = readOptions();
  const sources = Object.entries(SPLITS[values.split]).map(([rooms, patterns]) => ({
    rooms,
    files: filesOf(positionals[0], patterns),
  }));
  let printed = 0;
  for (const name of values.model) {
    const model = await openModel(name);
    try {
      for (const prompt of values.gate) {
        for (const { rooms, files } of sources) {
          const figures = await measure(GATES[prompt], files, model, values.lines);
          printRow({ Model: name, Prompt: prompt, Rooms: rooms, ...figures }, printed++ === 0);
        }
      }
    } finally {
      await model.stop?.();
    }
  }
}

await main().catch((error: Error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
