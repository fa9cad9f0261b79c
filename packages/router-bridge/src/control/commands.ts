import type { ChatCommand } from "@openclaw-gates/gate-core";
import { answerPermission, cancel, listJobs, run } from "./job-commands.ts";
import type { Router } from "./router.ts";
import { status } from "./status.ts";
import { SCOPE_USAGE, switchRouter } from "./switch.ts";

export function routerCommands(router: Router): Record<string, ChatCommand> {
  return {
    on: {
      usage: `on [router-bridge|router-acp] ${SCOPE_USAGE}`,
      run: (request) => switchRouter(router, request, true),
    },
    off: { usage: `off ${SCOPE_USAGE}`, run: (request) => switchRouter(router, request, false) },
    status: { usage: "status", run: (request) => status(router, request) },
    run: { usage: "run <task>", run: (request) => run(router, request) },
    jobs: { usage: "jobs [id]", run: (request) => listJobs(router, request) },
    cancel: { usage: "cancel [id|all]", run: (request) => cancel(router, request) },
    approve: { usage: "approve [id]", run: (request) => answerPermission(router, request, true) },
    deny: { usage: "deny [id]", run: (request) => answerPermission(router, request, false) },
  };
}
