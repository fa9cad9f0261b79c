import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@openclaw-gates/gate-core";
import { capture, type Captured } from "../../process/capture.ts";
import { expandHome } from "../../process/environment.ts";
import type { Backend, BackendOptions } from "../backend.ts";
import { argvOf, cached, checkSetUp, findProgram, refusalFor, withProbe } from "../checks.ts";
import { checkConfigFile, readHealth } from "./health.ts";
import { requestFor } from "./request.ts";
import { resultOf } from "./response.ts";

const PROBE_TIMEOUT_MS = 6000;

/** Runs a router CLI once for each task: a JSON request in, a JSON response out. */
export function createBridgeBackend(options: BackendOptions): Backend {
  const { config, supervisor, env } = options;
  const configPath = config.routerConfigPath && expandHome(config.routerConfigPath);
  // The router keeps state files in its own directory, which must not be the repository.
  const cwd = join(options.stateDir, "router");

  async function call(
    flags: readonly string[],
    input: string,
    signal: AbortSignal,
    workspace?: string,
  ): Promise<Captured> {
    await mkdir(cwd, { recursive: true, mode: 0o700 });
    signal.throwIfAborted();
    const argv = [
      ...argvOf(config.routerCommand),
      ...(configPath ? ["--config", configPath] : []),
      ...flags,
    ];
    return supervisor.start({ argv, cwd, env, workspace }, (child) =>
      capture(child, input, signal),
    );
  }

  const checks = cached(
    async () => {
      const binary = findProgram(config.routerCommand, "routerCommand", env);
      return withProbe(await checkSetUp(binary, checkConfigFile(configPath), env), async () => {
        const deadline = AbortSignal.timeout(PROBE_TIMEOUT_MS);
        return readHealth(await call(["--health"], "", deadline), deadline.aborted);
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
      return call([], request, task.signal, task.directory).then(
        (captured) => resultOf(captured, task.id, since),
        (error: unknown) => ({
          status: "not_started",
          text: `the router could not be started (${messageOf(error)}).`,
        }),
      );
    },
  };
}
