import type { Proposal } from "@openclaw-gates/gate-core/internal";
import { findProgram } from "../backends/checks.ts";

/** Coding agents, by the id that they get under `harnesses`, with the command that makes each speak ACP. */
const AGENTS = {
  claude: {
    title: "Claude Code",
    command: ["claude-agent-acp"],
    adapter: "@agentclientprotocol/claude-agent-acp",
  },
  codex: { title: "Codex", command: ["codex-acp"], adapter: "@agentclientprotocol/codex-acp" },
  opencode: { title: "opencode", command: ["opencode", "acp"], adapter: undefined },
  gemini: { title: "Gemini CLI", command: ["gemini", "--acp"], adapter: undefined },
};

async function pathOf(program: string): Promise<string | undefined> {
  const { status, detail } = await findProgram([program], "harnesses", {
    PATH: process.env["PATH"] ?? "",
  });
  return status === "ok" ? detail : undefined;
}

/** By their whole paths, since a gateway that runs as a service has another PATH than the terminal. */
export async function proposeAgents(): Promise<Proposal> {
  const changes: Proposal["changes"][number][] = [];
  const notes: string[] = [];
  for (const [id, { title, command, adapter }] of Object.entries(AGENTS)) {
    const [program = "", ...args] = command;
    const path = await pathOf(program);
    if (path) {
      const why = `Use ${title} (${program}), which is on this machine, as a coding agent.`;
      changes.push({ path: ["harnesses", id], value: { command: [path, ...args] }, why });
    } else if (adapter && (await pathOf(id))) {
      notes.push(
        `${title} is here, but needs its adapter. Run npm install -g ${adapter}, and then setup again.`,
      );
    }
  }
  const first = changes[0]?.path[1];
  if (first === undefined) {
    const programs = Object.values(AGENTS)
      .map(({ command }) => command[0])
      .join(", ");
    notes.push(
      `No coding agent was found, so the router stays off. Install one of ${programs} and run setup again, or set routerCommand in the plugin's config.`,
    );
  } else if (changes.length > 1) {
    changes.push({
      path: ["targetHarnessId"],
      value: first,
      why: `Give jobs to ${first}. Change this key to use another.`,
    });
  }
  return { changes, notes };
}
