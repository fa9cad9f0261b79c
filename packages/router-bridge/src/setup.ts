import {
  type GateSetup,
  type Proposal,
  roomEntryKey,
  roomOverrides,
} from "@openclaw-gates/gate-core";
import { findProgram } from "./backends/checks.ts";
import type { RouterConfig } from "./config.ts";
import { usualBackend } from "./control/setting.ts";

/** Coding agents that speak ACP, by the id that they get under `harnesses`. */
const ACP_AGENTS = { claude: "claude-agent-acp", codex: "codex-acp" };

function hasBackend({ routerCommand, harnesses }: RouterConfig): boolean {
  return routerCommand !== undefined || Object.keys(harnesses).length > 0;
}

/** By its whole path, since a gateway that runs as a service has another PATH than the terminal. */
async function proposeBackend(): Promise<Proposal> {
  const env = { PATH: process.env["PATH"] ?? "" };
  for (const [id, program] of Object.entries(ACP_AGENTS)) {
    const { status, detail: path } = await findProgram([program], "harnesses", env);
    if (status !== "ok") continue;
    const why = `Use ${program}, which is on this machine, as the coding agent.`;
    return { changes: [{ path: ["harnesses", id], value: { command: [path] }, why }] };
  }
  const programs = Object.values(ACP_AGENTS).join(" or ");
  const note = `No coding agent was found, so the router stays off. Install ${programs} and run setup again, or set routerCommand in the plugin's config.`;
  return { changes: [], notes: [note] };
}

export const routerSetup: GateSetup<RouterConfig> = {
  modelKey: ["classifierModel"],
  prepare: (config) => (hasBackend(config) ? { changes: [] } : proposeBackend()),
  enforceIn(config, { place, label }) {
    const backend = roomOverrides(config.rooms, place).backendMode ?? config.backendMode;
    if (backend !== "native" || !hasBackend(config)) return { changes: [] };
    const path = ["rooms", roomEntryKey(config.rooms, place), "backendMode"];
    const why = `In ${label}, hand an owner's coding requests to the coding agent, which runs commands on this machine.`;
    return { changes: [{ path, value: usualBackend(config), why }] };
  },
  tryIt: (call) => [
    "Send: /router status   (it says whether it is on; /router on switches it on)",
    `Write: ${call} create hello.py, which prints a greeting   (the coding agent does it)`,
  ],
};
