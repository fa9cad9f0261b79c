import type { GateLogic, Place } from "@openclaw-gates/gate-core";
import type { Forwards } from "../decide/forwards.ts";
import { activeFor, repliedJob } from "../decide/meant-job.ts";
import { applyDelegated, belongsToJob } from "./delegated.ts";
import type { Router } from "./router.ts";
import { isListed } from "./setting.ts";

type Hooks = Pick<
  GateLogic,
  "awaits" | "posted" | "noteFor" | "aborted" | "reset" | "erase" | "apply"
>;

/** How the router follows a chat, beyond deciding. */
export function chatHooks(router: Router, forwards: Forwards): Hooks {
  const { config, jobs } = router;
  const isTrusted = (by: { place: Place; senderId?: string; isOwner: boolean }): boolean =>
    by.isOwner || isListed(config, by.place, by.senderId);

  return {
    awaits(message, reading) {
      const isAwaited = belongsToJob(router, message, reading);
      // A room gate may skip the line, and then the router hears of it only here.
      if (!isAwaited) jobs.noteTalk(message.place);
      return isAwaited;
    },
    posted(place, text, messageId) {
      jobs.noteTalk(place, text);
      if (messageId !== undefined) jobs.notePost(text, messageId);
    },
    noteFor: (message) => jobs.noteFor(message),
    aborted({ repliedText: agentsLine, ...by }) {
      if (!isTrusted(by)) return;
      for (const job of activeFor(jobs, { ...by, agentsLine })) job.stop("cancelled");
    },
    reset(by) {
      const hasJobs = jobs.history(by.place).length > 0 || repliedJob(jobs, by) !== undefined;
      if (isTrusted(by) && hasJobs) jobs.startAfresh(by.place);
    },
    erase(erasure) {
      forwards.clear();
      return jobs.erase(erasure);
    },
    apply: (...delegated) => applyDelegated(router, forwards, ...delegated),
  };
}
