import { resolve } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod";
import { GateFailure } from "@openclaw-gates/gate-core";
import { playSample } from "./sample.ts";
import { playTranscript } from "./transcript.ts";

const USAGE = `Usage: pnpm demo [--transcript <file> [--self <name>] [--lines <count>]] [--model <provider/model>]

  --transcript  Play a chat of your own: any file that "pnpm replay" reads.
  --self        The agent's name in that file, where it has no lines marked self.
  --lines       How many of its lines to play (default 200).
  --model       Ask a real classifier. Its key comes from <PROVIDER>_API_KEY.`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      transcript: { type: "string" },
      self: { type: "string" },
      lines: { type: "string", default: "200" },
      model: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const lineCount = z.coerce.number().int().positive().safeParse(values.lines).data;
  if (lineCount === undefined) throw new Error("--lines takes a whole number above 0.");
  if (values.transcript === undefined) return playSample(values.model);
  // A package script runs in the repository's root, not where the user stands.
  const path = resolve(process.env["INIT_CWD"] ?? ".", values.transcript);
  return playTranscript({ path, lineCount, self: values.self, model: values.model });
}

try {
  await main();
} catch (error) {
  const fix = error instanceof GateFailure ? `. ${error.fix}` : "";
  console.error(`${error instanceof Error ? error.message : String(error)}${fix}`);
  console.error('"pnpm demo --help" lists the options.');
  process.exitCode = 1;
}
