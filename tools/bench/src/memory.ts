import { execFileSync } from "node:child_process";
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
  const reader =
    Number(execFileSync("ps", ["-o", "rss=", "-p", String(sharedReader().pid)])) * 1.024e-3;
  for (const host of hosts) await host.stop();
  return [
    {
      name: "three plugins at work: the gateway's heap and buffers",
      value: inUse,
      unit: "MB",
      limit: 60,
    },
    {
      name: "three plugins at work: the reader's process, resident",
      value: reader,
      unit: "MB",
      limit: 250,
    },
    {
      name: "three plugins at work: resident in all",
      value: resident + reader,
      unit: "MB",
      limit: 250,
    },
  ];
}
