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
  const work = (name: WorkCommandName, summary: string, takes = ""): ChatCommand => ({
    usage: `${name} ${takes}`.trim(),
    summary,
    run(request) {
      requireTrusted(router, request);
      return runAimed(name, router, { ...request, place: requirePlace(request) });
    },
  });
  return {
    on: {
      usage: `on [router-bridge|router-acp] ${SCOPE_USAGE}`,
      summary: "send coding requests to the coding agent",
      run: (request) => switchRouter(router, request, true),
    },
    off: {
      usage: `off ${SCOPE_USAGE}`,
      summary: "let your agent answer them itself",
      run: (request) => switchRouter(router, request, false),
    },
    status: { usage: "status", run: (request) => status(router, request) },
    run: {
      usage: "run TASK",
      summary: "start a job with the task that you add",
      run: (request) => run(router, request),
    },
    jobs: {
      usage: "jobs [id]",
      summary: "list the jobs here",
      run: (request) => listJobs(router, request),
    },
    cancel: {
      usage: "cancel [id|all]",
      summary: "stop the job",
      run: (request) => cancel(router, request),
    },
    approve: {
      usage: "approve [always] [id]",
      summary: "allow what a job asks to do",
      run: (request) => approve(router, request),
    },
    deny: { usage: "deny [id]", summary: "refuse it", run: (request) => deny(router, request) },
    answer: {
      usage: "answer TEXT",
      summary: "answer a job's question with the words that you add",
      run: (request) => answer(router, request),
    },
    diff: work("diff", "show what the last job changed", "[id]"),
    undo: work("undo", "take that back", "[id] [rest|all]"),
    redo: work("redo", "bring it back again", "[id] [rest]"),
    merge: work("merge", "keep the changes"),
    pr: work("pr", "open a pull request with them"),
    discard: work("discard", "throw them away"),
    repo: {
      usage: "repo NAME",
      summary: "choose the project to work on",
      run: (request) => pickRepo(router, request),
    },
    new: {
      usage: "new",
      summary: "start the next job afresh",
      run: (request) => startAfresh(router, request),
    },
  };
}
