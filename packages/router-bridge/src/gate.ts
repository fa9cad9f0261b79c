import { defineGate, type GateLogic } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { createBackends } from "./backends/backends.ts";
import { routerConfig } from "./config.ts";
import { routerCommands } from "./control/commands.ts";
import { chatHooks } from "./control/hooks.ts";
import type { Router } from "./control/router.ts";
import { backendAt } from "./control/setting.ts";
import { doctorChecks } from "./control/status.ts";
import { createForwards, type Forwards } from "./decide/forwards.ts";
import { routerPipeline } from "./decide/pipeline.ts";
import { ROUTER_REASONS } from "./decide/reasons.ts";
import { createJobs } from "./jobs/jobs.ts";
import { clearSandboxes } from "./sandbox/sandbox.ts";
import { routerSetup } from "./setup/setup.ts";
import { createWorkbench } from "./workspace/workbench.ts";

const TIDY_MS = 3_600_000;

/** What the gate does inside a host, beyond deciding. */
function hosted(
  router: Router,
  forwards: Forwards,
): Omit<GateLogic, "steps" | "fallback" | "reviews"> {
  const { config, services, jobs, workbench } = router;
  const warn = (what: string) => (error: unknown) =>
    services.log.warn(`could not ${what}: ${messageOf(error)}`);
  const tidy = (): Promise<void> => workbench.tidy().catch(warn("tidy the worktrees"));
  let tidying: NodeJS.Timeout | undefined;

  return {
    commands: routerCommands(router),
    roomIds: Object.keys(config.rooms),
    checks: (agent) => doctorChecks(router, agent),
    views: async () => (await import("./dashboard/jobs.ts")).routerViews(router),
    // A job can still be stopped after the router has been switched off.
    modeAt: (place) =>
      backendAt(config, services.settings, place).backend !== "native" ||
      jobs.active(place).length > 0
        ? "enforce"
        : "off",
    ...chatHooks(router, forwards),
    async start() {
      void clearSandboxes(router.host).catch(warn("clear the old sandboxes"));
      await jobs.recover().catch(warn("look for interrupted jobs"));
      await tidy();
      tidying = setInterval(() => void tidy(), TIDY_MS).unref();
    },
    close() {
      clearInterval(tidying);
      return jobs.close();
    },
  };
}

export const routerGate = defineGate({
  id: "router-bridge",
  name: "Router Bridge",
  description: "Hands an owner's coding requests to a router CLI or an ACP agent.",
  kind: "delegator",
  command: "router",
  priority: 100,
  config: routerConfig,
  reasons: ROUTER_REASONS,
  setup: routerSetup,
  create(config, services) {
    const { host } = services;
    const forwards = createForwards();
    if (!host) return routerPipeline(config, services, forwards, undefined);
    const backends = createBackends(config, services, host);
    const workbench = createWorkbench(config, services, host);
    const jobs = createJobs(config, services, host, backends, workbench);
    return {
      ...routerPipeline(config, services, forwards, jobs),
      ...hosted({ config, services, host, backends, jobs, workbench }, forwards),
    };
  },
});
