import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@openclaw-gates/gate-core";
import { capture, type Captured } from "../../process/capture.ts";
import { expandHome } from "../../process/environment.ts";
import type { Launch } from "../../process/supervisor.ts";
import type { Backend, BackendOptions } from "../backend.ts";
import { argvOf, cached, checkSetUp, findProgram, refusalFor, withProbe } from "../checks.ts";
import { checkConfigFile, readHealth } from "./health.ts";
import { requestFor } from "./request.ts";
import { resultOf } from "./response.ts";

const PROBE_TIMEOUT_MS = 6000;
/** The coding agents that openclaw-router starts. */
const EXECUTORS = ["codex", "claude"];

/** Runs a router CLI once for each task: a JSON request in, a JSON response out. */
export function createBridgeBackend(options: BackendOptions): Backend {
  const { config, supervisor, env } = options;
  const configPath = config.routerConfigPath && expandHome(config.routerConfigPath);
  // The router keeps state files in its own directory, which must not be the repository.
  const cwd = join(options.stateDir, "router");

  async function launchOf(flags: readonly string[]): Promise<Launch> {
    await mkdir(cwd, { recursive: true, mode: 0o700 });
    const configFlags = configPath ? ["--config", configPath] : [];
    return { argv: [...argvOf(config.routerCommand), ...configFlags, ...flags], cwd, env };
  }

  function call(launch: Launch, input: string, signal: AbortSignal): Promise<Captured> {
    signal.throwIfAborted();
    return supervisor.start(launch, (child) => capture(child, input, signal));
  }

  const checks = cached(
    async () => {
      const binary = findProgram(config.routerCommand, "routerCommand", env);
      return withProbe(await checkSetUp(binary, checkConfigFile(configPath), env), async () => {
        const deadline = AbortSignal.timeout(PROBE_TIMEOUT_MS);
        return readHealth(await call(await launchOf(["--health"]), "", deadline), deadline.aborted);
      });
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
        const plain = await launchOf([]);
        launch = task.confine?.(plain, EXECUTORS) ?? plain;
        const captured = await call(launch, request, task.signal);
        return await resultOf(captured, task.id, since).catch((error: unknown) => ({
          status: "failed",
          text: `its answer could not be read (${messageOf(error)}).`,
        }));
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
