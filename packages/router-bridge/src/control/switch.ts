import type { CommandRequest } from "@openclaw-gates/gate-core";
import { notUnderstood, problemLines, readScope } from "@openclaw-gates/gate-core/internal";
import { type BackendMode, backendName } from "../config.ts";
import { requirePlace, requireTrusted, type Router } from "./router.ts";
import { BACKEND_SETTING, backendAt, usualBackend } from "./setting.ts";
import { checksOf, SCOPE_WORDS } from "./status.ts";

export const SCOPE_USAGE = "[--scope thread|session|global]";

function choose({ config }: Router, on: boolean, words: readonly string[]): BackendMode {
  if (words.length === 0) return on ? usualBackend(config) : "native";
  const [word = ""] = words;
  const named = backendName.safeParse(word.startsWith("router-") ? word : `router-${word}`).data;
  if (on && named && words.length === 1) return named;
  throw notUnderstood(on ? "/router on, or /router on router-acp" : "/router off");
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

  const lines = [
    on
      ? `Router on ${SCOPE_WORDS[used]}. Coding requests now go to the coding agent (${backend}).`
      : `Router off ${SCOPE_WORDS[used]}. Your agent now answers coding requests itself.`,
  ];
  const here = backendAt(config, services.settings, place);
  if (here.backend !== backend) {
    lines.push(
      `Here it stays ${here.backend === "native" ? "off" : `on (${here.backend})`}, since this ${here.setBy === "thread" ? "thread" : "chat"} has its own setting.`,
    );
  }
  if (backend !== "native") {
    const checks = await checksOf(router, backend, request.agent, place);
    lines.push(...problemLines(checks.filter(({ status }) => status === "fail")));
  } else if (place && jobs.active(place).length > 0) {
    lines.push("Jobs that have begun carry on. /router cancel stops them.");
  }
  return lines.join("\n");
}
