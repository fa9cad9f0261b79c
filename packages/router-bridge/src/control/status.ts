import type { Check, CommandRequest, Place } from "@openclaw-gates/gate-core";
import { NO_POLICY } from "../backends/bridge/no-policy.ts";
import type { BackendName } from "../config.ts";
import { listing } from "../jobs/wording.ts";
import { SANDBOX_IS_OFF } from "../sandbox/bubblewrap.ts";
import type { Router } from "./router.ts";
import { backendAt, usualBackend } from "./setting.ts";

const MAX_JOBS_SHOWN = 3;
const MARKS = { ok: "✓", warn: "?", fail: "✗" } as const;

export const SCOPE_WORDS = {
  thread: "in this thread",
  session: "in this chat",
  global: "everywhere",
} as const;

/** The backend that a job there would get, even while the router is off. */
export function backendForJob({ config, services }: Router, place: Place | undefined): BackendName {
  const { backend } = backendAt(config, services.settings, place);
  return backend === "native" ? usualBackend(config) : backend;
}

export async function checksOf(
  router: Router,
  backend: BackendName,
  agent: string,
  place?: Place,
): Promise<Check[]> {
  const { named, mask } = router.backends;
  const checks = (await named[backend].checks()).map((check) => ({
    ...check,
    detail: mask(check.detail),
  }));
  return [...checks, ...(await router.workbench.checks(agent, place))];
}

export function checkLine({ name, status, detail, fix }: Check): string {
  if (status === "ok") return `${MARKS.ok} ${name}`;
  return `${MARKS[status]} ${name}: ${detail}.${fix ? ` Fix: ${fix}` : ""}`;
}

export async function status(router: Router, request: CommandRequest): Promise<string> {
  const { config, services, jobs } = router;
  const { place, agent, hasOwner } = request;
  const { backend, setBy } = backendAt(config, services.settings, place);
  const state = backend === "native" ? "off (native)" : `on (${backend})`;
  const source = setBy === "config" ? "by backendMode in the config" : `at ${setBy} scope`;
  const here = place ? jobs.active(place) : [];
  const elsewhere = jobs.active().length - here.length;
  const checked = backendForJob(router, place);
  return [
    `Router: ${state}, set ${source}.`,
    `Jobs: ${here.length} here${elsewhere > 0 ? `, ${elsewhere} elsewhere` : ""}.`,
    ...here.slice(0, MAX_JOBS_SHOWN).map((job) => listing(job.record(), services.now())),
    `Checks for ${checked}:`,
    ...(await checksOf(router, checked, agent, place)).map(checkLine),
    config.sandbox === "off" && SANDBOX_IS_OFF,
    checked === "router-bridge" ? NO_POLICY : `Permissions: ${config.permissionPolicy}.`,
    !hasOwner &&
      config.allowedSenders.length === 0 &&
      "No owner can start a job. Name one in commands.ownerAllowFrom.",
    services.settings.problem,
  ]
    .filter(Boolean)
    .join("\n");
}

/** A chat may be switched to either backend, so the doctor checks each one that is set up. */
export async function doctorChecks(router: Router, agent: string): Promise<Check[]> {
  const { routerCommand, harnesses, backendMode } = router.config;
  const backends = new Set<BackendName>();
  if (routerCommand !== undefined || backendMode === "router-bridge") backends.add("router-bridge");
  if (Object.keys(harnesses).length > 0 || backendMode === "router-acp") backends.add("router-acp");
  if (backends.size === 0) backends.add("router-bridge");
  const found = [...backends].map(async (backend) =>
    (await checksOf(router, backend, agent)).map((check) => ({
      ...check,
      detail: `${backend}: ${check.detail}`,
    })),
  );
  return (await Promise.all(found)).flat();
}
