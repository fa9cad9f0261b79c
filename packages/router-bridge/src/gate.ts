import { messageOf, defineGate, type GateLogic, type Identity } from "@openclaw-gates/gate-core";
import { createBackends } from "./backends/backends.ts";
import { routerConfig } from "./config.ts";
import { routerCommands } from "./control/commands.ts";
import { cancelJobs } from "./control/job-commands.ts";
import type { Router } from "./control/router.ts";
import { backendAt, isListed } from "./control/setting.ts";
import { backendForJob, doctorChecks } from "./control/status.ts";
import { isStopRequest } from "./decide/addressing.ts";
import { routerPipeline } from "./decide/pipeline.ts";
import { ROUTER_REASONS } from "./decide/reasons.ts";
import { createJobs } from "./jobs/jobs.ts";
import { routerSetup } from "./setup.ts";
import { createWorkbench } from "./workspace/workbench.ts";

/** What the gate does inside a host, beyond deciding. */
function hosted(router: Router): Omit<GateLogic, "steps" | "fallback" | "reviews"> {
  const { config, services, host, jobs } = router;
  const identityOf = (agent: string): Identity =>
    host.agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };

  return {
    commands: routerCommands(router),
    roomIds: Object.keys(config.rooms),
    checks: (agent) => doctorChecks(router, agent),
    // A job can still be stopped after the router has been switched off.
    modeAt: (place) =>
      backendAt(config, services.settings, place).backend !== "native" ||
      jobs.active(place).length > 0
        ? "enforce"
        : "off",
    awaits: (message) =>
      jobs.active(message.place).length > 0 && isStopRequest(message, identityOf(message.agent)),

    aborted({ place, senderId, isOwner }) {
      if (!isOwner && !isListed(config, place, senderId)) return;
      for (const job of jobs.active(place)) job.stop("cancelled");
    },

    async apply({ reason }, message, conversation) {
      const { place, agent } = message;
      if (reason === "stop_request") {
        conversation.reply(await cancelJobs(router, place, jobs.active(place)));
        return true;
      }
      return jobs.submit({
        // Steps read a clipped text, but a backend needs all of a pasted log.
        text: conversation.wholeText(),
        backend: backendForJob(router, place),
        place,
        agent,
        sessionKey: message.sessionKey,
        senderId: message.sender.id,
        messageId: message.id,
        at: message.at,
        address: conversation.address,
        canHandBack: true,
        reply: (text) => conversation.reply(text),
      });
    },

    start: () =>
      jobs.recover().catch((error: unknown) => {
        services.log.warn(`could not look for interrupted jobs: ${messageOf(error)}`);
      }),
    close: () => jobs.close(),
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
    if (!host) return routerPipeline(config, services, undefined);
    const backends = createBackends(config, services, host.stateDir);
    const workbench = createWorkbench(config, services, host);
    const jobs = createJobs(config, services, host, backends, workbench);
    return {
      ...routerPipeline(config, services, jobs),
      ...hosted({ config, services, host, backends, jobs, workbench }),
    };
  },
});
