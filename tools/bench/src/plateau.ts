// The gates' large tables are full by message 10,000, so a leak of 20 bytes a message shows after that.
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import { writeHeapSnapshot } from "node:v8";
import { chatter } from "./chatter.ts";
import { gateBytesIn } from "./heap.ts";
import { readEachWordingOnce } from "./known-readings.ts";
import type { Measurement } from "./measure.ts";
import { PACKAGES } from "./packages.ts";
import { type StubHost, stubHost } from "./stub-host.ts";

const ROOMS = 50;
const SETTLED_AT = 10_000;
const MESSAGES = 60_000;
/** Long enough for the ledger to hand over the rows that it holds. */
const LEDGER_PAUSE_MS = 1500;

async function megabytesAfter(hosts: StubHost[], from: number, to: number): Promise<number> {
  let skipped = 0;
  for (let index = from; index < to; index += 1) {
    // Each plugin gets every line, claimed or not, which is more than a gateway would give it.
    for (const host of hosts) if (await chatter(host, index % ROOMS, index)) skipped += 1;
    if (index % 100 === 0) await breathe();
  }
  if (skipped === 0) throw new Error("The gates skipped nothing, so they were not measured.");
  await sleep(LEDGER_PAUSE_MS);
  const snapshot = writeHeapSnapshot(join(tmpdir(), `gates-${process.pid}.heapsnapshot`));
  try {
    return gateBytesIn(snapshot).data / 1e6;
  } finally {
    rmSync(snapshot);
  }
}

export async function plateauBench(): Promise<Measurement[]> {
  const gate = { mode: "enforce", whenUnsure: "local" };
  const bridge = { backendMode: "router-bridge", allowedSenders: ["telegram:Mara"] };
  const hosts = [
    await stubHost(join(PACKAGES, "participation-gate"), gate),
    await stubHost(join(PACKAGES, "triage-gate"), gate),
    await stubHost(join(PACKAGES, "router-bridge"), bridge),
  ];
  readEachWordingOnce();
  try {
    const settled = await megabytesAfter(hosts, 0, SETTLED_AT);
    const value = (await megabytesAfter(hosts, SETTLED_AT, MESSAGES)) - settled;
    return [
      {
        name: "gates' data, message 10,000 to 60,000, readings reused",
        value,
        unit: "MB",
        limit: 1,
      },
    ];
  } finally {
    for (const host of hosts) await host.stop();
  }
}
