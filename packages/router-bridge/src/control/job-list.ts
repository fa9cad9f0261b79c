import type { JobList, JobSummary } from "@openclaw-gates/gate-core/internal";
import type { JobRecord } from "../jobs/store.ts";
import type { Router } from "./router.ts";
import { diffOf } from "./change-commands.ts";

const STATES: Readonly<Record<JobRecord["state"], readonly [JobSummary["state"], string]>> = {
  queued: ["active", "Waiting for its turn"],
  running: ["active", "At work"],
  succeeded: ["done", "Done"],
  failed: ["failed", "Failed"],
  handed_back: ["failed", "Handed to the main agent"],
  timed_out: ["failed", "Ran out of time"],
  cancelled: ["stopped", "Cancelled"],
  interrupted: ["stopped", "Cut off by a restart"],
};

export function jobList(router: Router): JobList {
  return {
    list: () =>
      router.jobs
        .history()
        .reverse()
        .map(({ id, place, at, durationMs, task, report, branch, ...job }) => {
          const [state, status] = STATES[job.state];
          return { id, place, at, state, status, durationMs, task, report, branch };
        }),
    async diff(id) {
      const changes = router.workbench.records.changesOf(id);
      return changes?.after === undefined
        ? undefined
        : diffOf(router, { ...changes, after: changes.after });
    },
  };
}
