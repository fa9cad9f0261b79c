import { stdin, stdout } from "node:process";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Gate } from "../../gate/gate.ts";
import { createRuntime } from "../../gate/runtime.ts";
import type { Prompter, SetupHost } from "../../operator/setup/host.ts";
import { createRegistry } from "../../store/registry.ts";
import { hostAgents } from "../agents.ts";
import { currentConfig } from "../api.ts";
import { hostLog, hostServices, stateDirOf } from "../services.ts";
import { operatorContext } from "../settings.ts";
import { hasCustomUi } from "../unstable/control-ui.ts";
import { groupsOf, peopleOf, readSessions } from "./acquaintances.ts";
import { readConfigFile } from "./config-file.ts";

/** The prompts of the host's own set-up. */
async function terminalPrompter(output: NodeJS.WriteStream): Promise<Prompter | undefined> {
  if (!stdin.isTTY || !output.isTTY) return undefined;
  const { createClackPrompter } = await import("openclaw/plugin-sdk/setup-runtime");
  return createClackPrompter(output);
}

export async function setupHost(
  api: OpenClawPluginApi,
  gate: Gate,
  output: NodeJS.WriteStream = stdout,
): Promise<SetupHost> {
  const registry = createRegistry();
  const agents = hostAgents(() => currentConfig(api), registry);
  const parts = { api, registry, agents, log: hostLog(api, gate.id) };
  const sessions = (): ReturnType<typeof readSessions> =>
    readSessions(
      currentConfig(api),
      agents.all().map(({ id }) => id),
    );
  return {
    ...operatorContext(api),
    gate,
    stateDir: stateDirOf(api, gate.id),
    agents: agents.all(),
    workspaceOf: (agent) => api.runtime.agent.resolveAgentWorkspaceDir(currentConfig(api), agent),
    hasCustomUi: await hasCustomUi(),
    prompter: await terminalPrompter(output),
    print: (lines) => void output.write(lines.map((line) => `${line}\n`).join("")),
    readConfig: readConfigFile,
    groups: async () => groupsOf(await sessions()),
    people: async () => peopleOf(currentConfig(api), await sessions()),
    async withGate(config, use) {
      const runtime = createRuntime(gate, config, hostServices(parts, gate.id, config));
      try {
        return await use(runtime);
      } finally {
        await runtime.logic.close?.();
      }
    },
  };
}
