import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import type { Check } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { split } from "shlex";
import type { CommandLine } from "../config.ts";
import { type Environment, expandHome } from "../process/environment.ts";
import { IF_SANDBOX } from "../sandbox/remarks.ts";
import type { Sandbox, Trial } from "../sandbox/sandbox.ts";
import type { Result } from "./backend.ts";

/** A check's finding, without its name. */
export type Finding = Omit<Check, "name">;

export const ok = (detail: string): Finding => ({ status: "ok", detail });
export const fail = (detail: string, fix: string): Finding => ({ status: "fail", detail, fix });

/** Throws on a quote that is never closed. */
export function argvOf(command: CommandLine | undefined): string[] {
  return (typeof command === "string" ? split(command) : (command ?? [])).map(expandHome);
}

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** `setting` names the config key that holds the command. */
export async function findProgram(
  command: CommandLine | undefined,
  setting: string,
  env: Environment,
): Promise<Finding> {
  let program: string | undefined;
  try {
    [program] = argvOf(command);
  } catch (error) {
    return fail(
      `${setting} cannot be read (${messageOf(error)})`,
      "Close its quotes, or write it as an array.",
    );
  }
  if (!program) return fail(`${setting} is not set`, `Set ${setting} in the plugin's config.`);
  const folders = env["PATH"]?.split(delimiter) ?? [];
  const places = program.includes("/") ? [program] : folders.map((folder) => join(folder, program));
  // A relative path would be looked up in the child's directory, not in the gateway's.
  for (const place of places) if (isAbsolute(place) && (await isProgram(place))) return ok(place);
  return fail(
    `no executable ${program} was found`,
    `Install it, or give its absolute path in ${setting}. Quote a path that has spaces.`,
  );
}

async function checkEnvironment(env: Environment): Promise<Finding> {
  if (!env["PATH"]) return fail("PATH is not set", "Set PATH in the gateway's environment.");
  const folder = env["TMPDIR"] || "/tmp";
  return access(folder, constants.W_OK).then(
    () => ok(`PATH is set and ${folder} is writable`),
    () => fail(`${folder} is not writable`, "Point the gateway's TMPDIR at a writable folder."),
  );
}

/** The three checks that start nothing, in their order. */
export async function checkSetUp(
  binary: Promise<Finding>,
  config: Finding | Promise<Finding>,
  env: Environment,
): Promise<Check[]> {
  return [
    { name: "binary_exists", ...(await binary) },
    { name: "config_valid", ...(await config) },
    { name: "env_sufficient", ...(await checkEnvironment(env)) },
  ];
}

/** Adds the check that starts the program as a job would, unless it is bound to fail. */
export async function withProbe(
  setUp: Check[],
  sandbox: Sandbox,
  probe: (trial: Trial) => Promise<Finding>,
): Promise<Check[]> {
  const name = "subprocess_health";
  // A sandbox that cannot run has a check of its own.
  const trial = refusalFor(setUp) ? undefined : await sandbox.trial().catch(() => undefined);
  if (!trial)
    return [...setUp, { name, status: "warn", detail: "not tried until the other checks pass" }];
  const finding = await probe(trial).catch((error: unknown) =>
    fail(
      `it could not be started (${messageOf(error)})`,
      withSandboxHint("Run the command by hand to see why.", trial),
    ),
  );
  return [...setUp, { name, ...finding }];
}

/** What works by hand may still fail in the sandbox. */
export function withSandboxHint(fix: string, { confine }: Trial): string {
  return confine ? `${fix} ${IF_SANDBOX}` : fix;
}

/** The result of a job that these checks rule out. */
export function refusalFor(checks: readonly Check[]): Result | undefined {
  const failed = checks.find(({ status }) => status === "fail");
  return failed && { status: "not_started", text: `${failed.detail}. Fix: ${failed.fix}` };
}

/** Callers share a load that is under way, and then its value for `ttlMs`. */
export function cached<Value>(
  load: () => Promise<Value>,
  ttlMs: number,
  now: () => number,
): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  let expiresAt = 0;
  return () => {
    if (value && now() < expiresAt) return value;
    expiresAt = Infinity;
    return (value = load().finally(() => (expiresAt = now() + ttlMs)));
  };
}
