import { CommandError, type CommandRequest } from "@openclaw-gates/gate-core";
import { readScope } from "@openclaw-gates/gate-core/internal";
import { type BackendMode, backendName } from "../config.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";
import { BACKEND_SETTING, backendAt, usualBackend } from "./setting.ts";
import { checkLine, checksOf, SCOPE_WORDS } from "./status.ts";

export const SCOPE_USAGE = "[--scope thread|session|global]";

function choose({ config }: Router, on: boolean, words: readonly string[]): BackendMode {
  if (words.length === 0) return on ? usualBackend(config) : "native";
  const [word = ""] = words;
  const named = backendName.safeParse(word.startsWith("router-") ? word : `router-${word}`).data;
  if (on && named && words.length === 1) return named;
  throw new CommandError(
    `Usage: /router ${on ? "on [router-bridge|router-acp]" : "off"} ${SCOPE_USAGE}`,
  );
}

/** `/router on` and `/router off`. */
export async function switchRouter(
  router: Router,
  request: CommandRequest,
  on: boolean,
): Promise<string> {
  requireTrusted(router, request);
  const { config, services, jobs } = router;
  const { words, scope = config.scopeMode } = readScope(request.args);
  const backend = choose(router, on, words);
  const place = scope === "global" ? request.place : requirePlace(request);
  const used = services.settings.set(BACKEND_SETTING, backend, place, scope);

  const lines = [`Router ${on ? `on (${backend})` : "off"} ${SCOPE_WORDS[used]}.`];
  const here = backendAt(config, services.settings, place);
  if (here.backend !== backend) {
    lines.push(`Here it stays ${here.backend}, which is set at ${here.setBy} scope.`);
  }
  if (backend !== "native") {
    const checks = await checksOf(router, backend, request.agent, place);
    lines.push(...checks.filter(({ status }) => status === "fail").map(checkLine));
  } else if (place && jobs.active(place).length > 0) {
    lines.push("Jobs that have begun carry on. /router cancel stops them.");
  }
  return lines.join("\n");
}
