import type { Check, CommandRequest, Place } from "@openclaw-gates/gate-core";
import { howItIs, problemLines } from "@openclaw-gates/gate-core/internal";
import { NO_POLICY } from "../backends/bridge/no-policy.ts";
import type { BackendName } from "../config.ts";
import { listing } from "../jobs/wording.ts";
import { SANDBOX_IS_OFF } from "../sandbox/bubblewrap.ts";
import type { Router } from "./router.ts";
import { backendAt, usualBackend } from "./setting.ts";

const MAX_JOBS_SHOWN = 3;
const MARKS = { ok: "✓", warn: "?", fail: "✗" } as const;

/** What a check's failure means, by its name. */
const MEANINGS: Readonly<Record<string, string>> = {
  binary_exists: "The coding agent cannot be started",
  config_valid: "The coding agent's settings have a mistake",
  env_sufficient: "The coding agent lacks something on this computer",
  subprocess_health: "The coding agent is not ready",
  working_directory: "The folder for jobs cannot be used",
};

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
  const all = [...checks, ...(await router.workbench.checks(agent, place))];
  // A check that was put off until the others pass is mended by mending them.
  const step = all.find(({ status }) => status === "fail")?.fix ?? "Ask again in a few minutes.";
  return all.map((check) => {
    if (check.status === "ok") return check;
    const summary = `${MEANINGS[check.name] ?? "Jobs cannot start"}: ${check.detail}.`;
    return { ...check, summary, step: check.fix ?? step };
  });
}

function checkLine({ name, status, detail, fix }: Check): string {
  if (status === "ok") return `${MARKS.ok} ${name}`;
  return `${MARKS[status]} ${name}: ${detail}.${fix ? ` Fix: ${fix}` : ""}`;
}

/** What is in the way of jobs, beside the backend. */
function ownProblems({ config, services }: Router, { hasOwner }: CommandRequest): Check[] {
  const { problem } = services.settings;
  const ownerless: Check = {
    name: "owner",
    status: "warn",
    detail: "No owner is named, so nobody can start a job.",
    fix: "Run openclaw router setup, which finds your id for commands.ownerAllowFrom.",
  };
  return [
    ...(!hasOwner && config.allowedSenders.length === 0 ? [ownerless] : []),
    ...(problem ? [{ name: "settings", status: "warn", detail: problem } as const] : []),
  ];
}

export async function status(router: Router, request: CommandRequest): Promise<string> {
  const { config, services, jobs } = router;
  const { place, agent, args } = request;
  const { backend, setBy } = backendAt(config, services.settings, place);
  const isOn = backend !== "native";
  const here = place ? jobs.active(place) : [];
  const elsewhere = jobs.active().length - here.length;
  const checked = backendForJob(router, place);
  const checks = await checksOf(router, checked, agent, place);
  const all = [...checks, ...ownProblems(router, request)];
  const problems = problemLines(all);
  const state = isOn
    ? "The router is on here, so coding requests go to the coding agent."
    : "The router is off here, so your agent answers coding requests itself. To switch it on, send /router on.";
  const details = [
    "",
    "Details:",
    `Router: ${isOn ? `on (${backend})` : "off (native)"}, set ${setBy === "config" ? "by backendMode in the config" : `at ${setBy} scope`}.`,
    `Jobs: ${here.length} here${elsewhere > 0 ? `, ${elsewhere} elsewhere` : ""}.`,
    `Checks for ${checked}:`,
    ...checks.map(checkLine),
    checked === "router-bridge" ? NO_POLICY : `Permissions: ${config.permissionPolicy}.`,
  ];
  return [
    isOn || problems.length > 0 ? `${howItIs(all)} ${state}` : state,
    ...problems,
    ...here.slice(0, MAX_JOBS_SHOWN).map((job) => listing(job.record(), services.now())),
    ...(checked === "router-bridge" ? ["Jobs edit files and run commands without asking."] : []),
    ...(config.sandbox === "off" ? [SANDBOX_IS_OFF] : []),
    ...(/\bdetails\b/iu.test(args) ? details : ["More: /router status details"]),
  ].join("\n");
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
