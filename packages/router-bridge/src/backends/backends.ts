import { join } from "node:path";
import type { Services } from "@openclaw-gates/gate-core";
import type { BackendName, RouterConfig } from "../config.ts";
import { childEnvironment, secretMask } from "../process/environment.ts";
import { createSupervisor } from "../process/supervisor.ts";
import { createAcpBackend } from "./acp/acp.ts";
import type { Backend, BackendOptions } from "./backend.ts";
import { createBridgeBackend } from "./bridge/bridge.ts";

/** Both backends, over one supervisor. */
export interface Backends {
  readonly named: Readonly<Record<BackendName, Backend>>;
  /** Hides the keys that children were given. */
  readonly mask: (text: string) => string;
  endOrphans(): Promise<void>;
  close(): Promise<void>;
}

export function createBackends(
  config: RouterConfig,
  services: Services,
  stateDir: string,
): Backends {
  const { log, registry } = services;
  const supervisor = createSupervisor({ folder: join(stateDir, "processes"), log, registry });
  const env = childEnvironment(process.env, config.passEnv);
  const options: BackendOptions = {
    config,
    supervisor,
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
    endOrphans: () => supervisor.endOrphans(),
    close() {
      for (const backend of Object.values(named)) backend.close?.();
      return supervisor.close();
    },
  };
}
