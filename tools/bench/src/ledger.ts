import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { type Decision, type Host, ledgerConfig, type Message } from "@openclaw-gates/gate-core";
import {
  type GateRuntime,
  type Ledger,
  ledgerPath,
  openLedger,
  silentLog,
} from "@openclaw-gates/gate-core/internal";
import { runInTerminal, type Tool, toolsOf } from "@openclaw-gates/gate-core/tools";
import { testRoom } from "@openclaw-gates/gate-core/testing";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { measureDashboard } from "./dashboard.ts";
import { type Measurement, p99 } from "./measure.ts";

const ROWS = 1_000_000;
const BATCH = 4000;
const SPAN_MS = 29 * 86_400_000;
const QUIET_ROOMS = 47;
const BUSY_ROOM = "-100";

const common = { mode: "enforce", applied: true, calls: 0 } as const;
const asked = { ...common, step: "classifier", threshold: 0.5, calls: 1 } as const;
const usage = { inputTokens: 400, outputTokens: 2, costUsd: 0.0004 };
const DECISIONS: readonly Omit<Decision, "durationMs">[] = [
  { ...common, verdict: "skip", reason: "reaction", step: "rule" },
  { ...common, verdict: "speak", reason: "tagged", step: "rule" },
  {
    ...common,
    verdict: "skip",
    reason: "for_somebody_else",
    step: "scorer",
    score: 0.02,
    threshold: 0.1,
  },
  { ...common, verdict: "speak", reason: "classifier_error", step: "fallback", failure: "timeout" },
  { ...asked, verdict: "skip", reason: "classifier_false", score: 0.1, usage },
  { ...asked, verdict: "skip", reason: "classifier_false", score: 0.3, usage },
  { ...asked, verdict: "speak", reason: "classifier_true", score: 0.8, usage },
];

/** All that the host layer tells the ledger about one message. Returns how long the ledger took. */
function write(ledger: Ledger, index: number, at: number): number {
  const kind = DECISIONS[index % DECISIONS.length];
  if (!kind) throw new RangeError("There are no decisions to write.");
  const decision = { ...kind, durationMs: kind.calls > 0 ? 200 + (index % 997) : 0.05 };
  const message: Message = {
    id: String(index),
    at,
    place: { channel: "telegram", chat: index % 2 ? BUSY_ROOM : `-1001${index % QUIET_ROOMS}` },
    agent: "main",
    isDirect: false,
    sender: { id: String(index % 301), name: "Theo", isBot: false },
    text: "running ten minutes late",
    isCommand: false,
    mention: kind.reason === "tagged" ? "tag" : "none",
    mentionRequired: false,
  };
  const startedAt = performance.now();
  ledger.seen(message.place, at);
  ledger.asked(message);
  ledger.record(message, decision);
  return performance.now() - startedAt;
}

async function run(
  runtime: GateRuntime,
  subcommand: string,
  argv: readonly string[],
): Promise<{ ms: number; judged: number }> {
  const context = { settings: () => Promise.reject(new Error("Only the doctor reads settings.")) };
  const startedAt = performance.now();
  const { stdout, stderr, code } = await runInTerminal(
    toolsOf({})[subcommand] as Tool,
    [...argv, "--json"],
    () => runtime,
    context,
  );
  if (code !== 0) throw new Error(`${subcommand} failed: ${stderr}`);
  return {
    ms: performance.now() - startedAt,
    judged: (JSON.parse(stdout) as { judged: number }).judged,
  };
}

async function measure(ledger: Ledger, stateDir: string): Promise<Measurement[]> {
  const start = Date.now() - SPAN_MS;
  for (let index = 0; index < ROWS; index += 1) {
    write(ledger, index, start + (index / ROWS) * SPAN_MS);
    if (index % BATCH === 0) await ledger.flush?.();
  }
  // At 1,000 messages a second, with the ledger flushing by itself.
  const added: number[] = [];
  for (let index = 0; index < 10_000; index += 1) {
    added.push(write(ledger, index, Date.now()));
    if (index % 10 === 0) await sleep(10);
  }
  await ledger.flush?.();

  const host = { stateDir, agents: () => [] } as Partial<Host> as Host;
  const room = testRoom(triageGate, { services: { ledger, host, now: Date.now } });
  const { runtime } = room;
  const dashboard = await measureDashboard(room);
  globalThis.gc?.();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const stats = await run(runtime, "stats", []);
  const roomStats = await run(runtime, "stats", ["--room", BUSY_ROOM]);
  delay.disable();
  const report = await run(runtime, "report", ["--out", join(stateDir, "report.html")]);
  const { size } = await stat(ledgerPath(stateDir));
  return [
    { name: "ledger: time added to a decision, p99", value: p99(added), unit: "ms", limit: 0.2 },
    {
      name: "ledger: decisions counted",
      value: stats.judged,
      unit: "rows",
      limit: ROWS,
      atLeast: true,
    },
    { name: "ledger: size on disk", value: size / 2 ** 20, unit: "MB", limit: 256 },
    { name: "stats, all rooms", value: stats.ms, unit: "ms", limit: 1000 },
    { name: "stats, a room with half the rows", value: roomStats.ms, unit: "ms", limit: 1000 },
    {
      name: "stats: longest pause of the event loop",
      value: delay.max / 1e6,
      unit: "ms",
      limit: 50,
    },
    { name: "report, all rooms", value: report.ms, unit: "ms", limit: 5000 },
    ...dashboard,
  ];
}

export async function ledgerBench(): Promise<Measurement[]> {
  const stateDir = await mkdtemp(join(tmpdir(), "gates-ledger-"));
  const ledger = openLedger({
    stateDir,
    config: ledgerConfig.parse({}),
    log: silentLog,
    now: Date.now,
  });
  try {
    return await measure(ledger, stateDir);
  } finally {
    await ledger.close();
    await rm(stateDir, { recursive: true, force: true });
  }
}
