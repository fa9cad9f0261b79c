import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sharedReader } from "@openclaw-gates/gate-core/internal";
import { freshText, pick, SPEAKERS } from "./chatter.ts";
import { type Measurement, megabytesInUse } from "./measure.ts";
import { PACKAGES } from "./packages.ts";
import { stubHost } from "./stub-host.ts";

const CONFIGS = {
  "triage-gate": { whenUnsure: "local" },
  "participation-gate": { whenUnsure: "local" },
  "router-bridge": { backendMode: "router-bridge", allowedSenders: ["telegram:Mara"] },
};
const MESSAGES = 200;
/** What the plugins import of the host. A gateway has it loaded already. */
const HOST_PARTS = ["command-auth-native", "command-primitives-runtime", "plugin-runtime"];

function megabytesResident(): number {
  globalThis.gc?.();
  return process.memoryUsage.rss() / 1e6;
}

/** A figure of the reader's process, as Linux gives it. */
function readerMegabytes(field: "VmRSS" | "VmHWM" | "RssFile"): number {
  const status = readFileSync(`/proc/${sharedReader().pid}/status`, "utf8");
  return Number(new RegExp(`${field}:\\s*(\\d+)`, "u").exec(status)?.[1]) * 1.024e-3;
}

/** Each plugin decides some lines first, so that all that loads on first use is counted. */
export async function memoryBench(): Promise<Measurement[]> {
  for (const part of HOST_PARTS) await import(`openclaw/plugin-sdk/${part}`);
  const before = { inUse: megabytesInUse(), resident: megabytesResident() };
  const hosts = [];
  for (const [plugin, config] of Object.entries(CONFIGS)) {
    const host = await stubHost(join(PACKAGES, plugin), config);
    hosts.push(host);
    for (let index = 0; index < MESSAGES; index += 1) {
      await host.dispatch(-hosts.length, pick(SPEAKERS, index), freshText(index));
    }
  }
  const inUse = megabytesInUse() - before.inUse;
  const resident = megabytesResident() - before.resident;
  const [reader, peak] = [readerMegabytes("VmRSS"), readerMegabytes("VmHWM")];
  // The pages of Node's own program, which the gateway has in memory already.
  const shared = readerMegabytes("RssFile");
  for (const host of hosts) await host.stop();
  return [
    {
      name: "three plugins at work: the gateway's heap and buffers",
      value: inUse,
      unit: "MB",
      limit: 60,
    },
    {
      name: `the reader's process, resident (${Math.round(peak)} MB at its peak)`,
      value: reader,
      unit: "MB",
      limit: 250,
    },
    {
      name: "resident in all, with Node's program counted once",
      value: resident + reader - shared,
      unit: "MB",
      limit: 250,
    },
  ];
}
