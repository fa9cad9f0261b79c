import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { capture, type Captured } from "../../process/capture.ts";
import { expandHome } from "../../process/environment.ts";
import type { Launch } from "../../process/supervisor.ts";
import { IF_SANDBOX } from "../../sandbox/remarks.ts";
import type { Confine, Trial } from "../../sandbox/sandbox.ts";
import { type Backend, type BackendOptions, type Result, withNotes } from "../backend.ts";
import {
  argvOf,
  cached,
  checkSetUp,
  type Finding,
  findProgram,
  refusalFor,
  withProbe,
  withSandboxHint,
} from "../checks.ts";
import { checkConfigFile, readHealth } from "./health.ts";
import { requestFor } from "./request.ts";
import { resultOf } from "./response.ts";

const PROBE_TIMEOUT_MS = 6000;
/** The coding agents that openclaw-router starts. */
const EXECUTORS = ["codex", "claude"];

/** Runs a router CLI once for each task: a JSON request in, a JSON response out. */
export function createBridgeBackend(options: BackendOptions): Backend {
  const { config, supervisor, sandbox, env } = options;
  const configPath = config.routerConfigPath && expandHome(config.routerConfigPath);
  // The router keeps state files in its own directory, which must not be the repository.
  const cwd = join(options.stateDir, "router");

  async function launchOf(flags: readonly string[], confine: Confine | undefined): Promise<Launch> {
    await mkdir(cwd, { recursive: true, mode: 0o700 });
    const configFlags = configPath ? ["--config", configPath] : [];
    const plain = { argv: [...argvOf(config.routerCommand), ...configFlags, ...flags], cwd, env };
    return confine?.(plain, EXECUTORS) ?? plain;
  }

  async function call(launch: Launch, input: string, signal: AbortSignal): Promise<Captured> {
    signal.throwIfAborted();
    return supervisor.start(launch, (child) => capture(child, input, signal));
  }

  async function probe(trial: Trial): Promise<Finding> {
    const deadline = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const launch = await launchOf(["--health"], trial.confine);
    const captured = await call(launch, "", deadline).finally(launch.cleanUp);
    const finding = readHealth(captured, deadline.aborted);
    return finding.fix ? { ...finding, fix: withSandboxHint(finding.fix, trial) } : finding;
  }

  const checks = cached(
    async () => {
      const binary = findProgram(config.routerCommand, "routerCommand", env);
      return withProbe(await checkSetUp(binary, checkConfigFile(configPath), env), sandbox, probe);
    },
    config.healthCacheTtlMs,
    () => options.now(),
  );

  return {
    checks,
    async run(task) {
      const refusal = refusalFor(await checks());
      if (refusal) return refusal;
      const request = JSON.stringify(requestFor(task, config.jobTimeoutMs));
      // Compared with a file's time, so it is read from the machine's clock.
      const since = Date.now();
      let launch: Launch | undefined;
      try {
        launch = await launchOf([], task.confine);
        const captured = await call(launch, request, task.signal);
        const result = await resultOf(captured, task.id, since).catch((error: unknown): Result => ({
          status: "failed",
          text: `its answer could not be read (${messageOf(error)}).`,
        }));
        // The router drops an executor's last words, so the cause of a failure is not known.
        const hint = task.confine && result.status === "failed" && IF_SANDBOX;
        const refusal = launch.refusalIn?.(`${captured.stderr}\n${result.text}`) ?? hint;
        return withNotes(result, [refusal, ...(launch.cleanUp?.() ?? [])]);
      } catch (error) {
        return {
          status: "not_started",
          text: `the router could not be started (${messageOf(error)}).`,
        };
      } finally {
        launch?.cleanUp?.();
      }
    },
  };
}
