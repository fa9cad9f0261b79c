import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHATTER, SPEAKERS } from "./chatter.ts";
import type { Measurement } from "./measure.ts";

const SCRIPT = join(import.meta.dirname, "../../replay/src/main.ts");
const SMALL = 200;
const LARGE = 10 * SMALL;

/** One busy room. Each text differs, so that no cache flatters the figure. */
function chat(lines: number): string {
  return Array.from({ length: lines }, (_, index) => {
    const self = index % 12 === 5;
    const line = {
      id: String(index),
      at: new Date(Date.UTC(2026, 0, 1) + index * 20_000).toISOString(),
      sender: self ? "Juno" : SPEAKERS[(index + (index >> 3)) % SPEAKERS.length],
      text: `${CHATTER[index % CHATTER.length]} ${index}`,
      self,
    };
    return `${JSON.stringify(line)}\n`;
  }).join("");
}

/** The whole command, from the start of its process to its last line of output. */
function seconds(gate: string, file: string): number {
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    [SCRIPT, gate, "--json", "--local", file],
    { maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(`replay ${gate} failed: ${String(stderr)}`);
  return (performance.now() - startedAt) / 1000;
}

export function replayBench(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "replay-bench-"));
  const [small, large] = [join(folder, "small.jsonl"), join(folder, "large.jsonl")];
  try {
    writeFileSync(small, chat(SMALL));
    writeFileSync(large, chat(LARGE));
    const measurements = ["triage", "participation", "router"].flatMap((gate): Measurement[] => {
      const long = seconds(gate, large);
      return [
        {
          name: `${gate}: 2,000 lines, start-up included`,
          value: LARGE / long,
          unit: "lines/s",
          limit: 40,
          atLeast: true,
        },
        {
          name: `${gate}: time for ten times the input`,
          value: long / seconds(gate, small),
          unit: "×",
          limit: 12,
        },
      ];
    });
    return Promise.resolve(measurements);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
