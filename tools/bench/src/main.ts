// `pnpm bench [suite…]` prints each figure against its target, and fails if one is missed.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import type { Measurement } from "./measure.ts";

const SUITES: Readonly<Record<string, () => Promise<Measurement[]>>> = {
  triage: async () => (await import("./triage.ts")).triageBench(),
  packages: async () => (await import("./packages.ts")).packagesBench(),
  memory: async () => (await import("./memory.ts")).memoryBench(),
  requests: async () => (await import("./requests.ts")).requestsBench(),
  participation: async () => (await import("./participation.ts")).participationBench(),
  router: async () => (await import("./router.ts")).routerBench(),
  replay: async () => (await import("./replay.ts")).replayBench(),
  readers: async () => (await import("./readers.ts")).readersBench(),
  ledger: async () => (await import("./ledger.ts")).ledgerBench(),
  manners: async () => (await import("./manners.ts")).mannersBench(),
  plateau: async () => (await import("./plateau.ts")).plateauBench(),
  soak: async () => (await import("./soak/soak.ts")).soakBench(),
};

function isMet({ value, limit, atLeast }: Measurement): boolean {
  return atLeast ? value >= limit : value <= limit;
}

function row(measurement: Measurement): string {
  const { name, value, unit, limit, atLeast } = measurement;
  const figure = value.toLocaleString("en", { maximumSignificantDigits: 3 }).padStart(9);
  const target = `${atLeast ? "≥" : "≤"} ${limit.toLocaleString("en")}`.padEnd(10);
  return `  ${name.padEnd(58)}${figure} ${unit.padEnd(9)} ${target} ${isMet(measurement) ? "ok" : "MISSED"}`;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
const [only] = asked;

if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Pick from: ${Object.keys(SUITES).join(", ")}.`);
  process.exitCode = 2;
} else if (only !== undefined && asked.length === 1 && globalThis.gc) {
  const measurements = (await SUITES[only]?.()) ?? [];
  const heading = `${only} (${Math.round(process.uptime())} s)`;
  console.log([heading, ...measurements.map(row)].join("\n"));
  process.exitCode = measurements.every(isMet) ? 0 : 1;
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  const names = asked.length > 0 ? asked : Object.keys(SUITES).filter((name) => name !== "soak");
  // A process each, so that one suite's garbage and compiled code do not colour the next.
  for (const name of names) {
    const args = ["--expose-gc", import.meta.filename, name];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
  if (asked.length === 0) console.log('The soak takes much longer: run it with "pnpm bench soak".');
}
