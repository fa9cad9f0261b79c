import { CommandError, type CommandRequest } from "@openclaw-gates/gate-core";
import { say } from "../language/say.ts";
import { CutShort } from "../workspace/orders.ts";
import { reasonOf, Refusal } from "../workspace/refusal.ts";
import { REPO_SETTING, repoNamed } from "../workspace/site.ts";
import { discard, mergeBranch, pullRequest } from "./branch-commands.ts";
import { diff, redo, undo } from "./change-commands.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";
import type { WorkRequest } from "./work-request.ts";

const COMMANDS = {
  diff: [diff, "No diff"],
  undo: [undo, "Nothing was undone"],
  redo: [redo, "Nothing was redone"],
  merge: [mergeBranch, "Nothing was merged"],
  pr: [pullRequest, "No pull request"],
  discard: [discard, "Nothing was discarded"],
} as const;

export type WorkCommandName = keyof typeof COMMANDS;

/** Its answer, which is the reason where it cannot be done. */
export async function runWorkCommand(
  name: WorkCommandName,
  router: Router,
  request: WorkRequest,
): Promise<string> {
  const [command, failure] = COMMANDS[name];
  try {
    await router.workbench.recover();
    return await command(router, request);
  } catch (error) {
    const isPlain = error instanceof CommandError && !(error instanceof Refusal);
    const reason = await router.jobs.mask(reasonOf(error));
    // The many causes are told in English only, so the asker at least learns that it failed.
    if ((request.language ?? "en") !== "en" && !(error instanceof CutShort))
      return `${say(request, "refused")}: ${reason}`;
    return isPlain || error instanceof CutShort ? reason : `${failure}: ${reason}`;
  }
}

/** `/router repo`: shows the repositories, or picks one for the thread. */
export function pickRepo(router: Router, request: CommandRequest): string {
  requireTrusted(router, request);
  const { config, services } = router;
  const names = Object.keys(config.repos);
  if (names.length === 0)
    throw new CommandError(
      "No repository has a name yet. Add them under repos in the plugin's config.",
    );
  const name = repoNamed(config, request.args.trim());
  if (!name) throw new CommandError(`Send /router repo with one of: ${names.join(", ")}.`);
  services.settings.set(REPO_SETTING, name, requirePlace(request), "thread");
  return `Jobs here now work on ${name}.`;
}
