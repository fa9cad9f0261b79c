import { join } from "node:path";
import type { Host, Services } from "@openclaw-gates/gate-core";
import type { BackendName, RouterConfig } from "../config.ts";
import { childEnvironment, secretMask } from "../process/environment.ts";
import { createSupervisor } from "../process/supervisor.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { createAcpBackend } from "./acp/acp.ts";
import type { Backend, BackendOptions } from "./backend.ts";
import { createBridgeBackend } from "./bridge/bridge.ts";

/** Both backends, over one supervisor. */
export interface Backends {
  readonly named: Readonly<Record<BackendName, Backend>>;
  /** Hides the keys that children were given. */
  readonly mask: (text: string) => string;
  /** Deletes the agents' sessions of these rooms, by their room keys, or of all. Stop their jobs first. */
  forget(rooms?: readonly string[]): Promise<void>;
  endOrphans(): Promise<void>;
  close(): Promise<void>;
}

export function createBackends(config: RouterConfig, services: Services, host: Host): Backends {
  const { stateDir } = host;
  const { log, registry } = services;
  const supervisor = createSupervisor({ folder: join(stateDir, "processes"), log, registry });
  const env = childEnvironment(process.env, config.passEnv);
  const options: BackendOptions = {
    config,
    supervisor,
    sandbox: createSandbox(config, host),
    env,
    stateDir,
    log,
    now: () => services.now(),
  };
  const named = {
    "router-bridge": createBridgeBackend(options),
    "router-acp": createAcpBackend(options),
  };
  return {
    named,
    mask: secretMask([env, ...Object.values(config.harnesses).map((harness) => harness.env)]),
    async forget(rooms) {
      for (const backend of Object.values(named)) await backend.forget?.(rooms);
    },
    endOrphans: () => supervisor.endOrphans(),
    close() {
      for (const backend of Object.values(named)) backend.close?.();
      return supervisor.close();
    },
  };
}
