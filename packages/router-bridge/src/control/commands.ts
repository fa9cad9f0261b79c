import type { ChatCommand } from "@openclaw-gates/gate-core";
import { runAimed } from "./aimed.ts";
import { answer, approve, deny } from "./answers.ts";
import { cancel, listJobs, run, startAfresh } from "./job-commands.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";
import { status } from "./status.ts";
import { SCOPE_USAGE, switchRouter } from "./switch.ts";
import { pickRepo, type WorkCommandName } from "./work-commands.ts";

/** No usage has angle brackets, since the host strips them from a reply on Telegram as a tag. */
export function routerCommands(router: Router): Record<string, ChatCommand> {
  const work = (name: WorkCommandName, takes = ""): ChatCommand => ({
    usage: `${name} ${takes}`.trim(),
    run(request) {
      requireTrusted(router, request);
      return runAimed(name, router, { ...request, place: requirePlace(request) });
    },
  });
  return {
    on: {
      usage: `on [router-bridge|router-acp] ${SCOPE_USAGE}`,
      run: (request) => switchRouter(router, request, true),
    },
    off: { usage: `off ${SCOPE_USAGE}`, run: (request) => switchRouter(router, request, false) },
    status: { usage: "status", run: (request) => status(router, request) },
    run: { usage: "run TASK", run: (request) => run(router, request) },
    jobs: { usage: "jobs [id]", run: (request) => listJobs(router, request) },
    cancel: { usage: "cancel [id|all]", run: (request) => cancel(router, request) },
    approve: { usage: "approve [always] [id]", run: (request) => approve(router, request) },
    deny: { usage: "deny [id]", run: (request) => deny(router, request) },
    answer: { usage: "answer TEXT", run: (request) => answer(router, request) },
    diff: work("diff", "[id]"),
    undo: work("undo", "[id] [rest|all]"),
    redo: work("redo", "[id] [rest]"),
    merge: work("merge"),
    pr: work("pr"),
    discard: work("discard"),
    repo: { usage: "repo NAME", run: (request) => pickRepo(router, request) },
    new: { usage: "new", run: (request) => startAfresh(router, request) },
  };
}
