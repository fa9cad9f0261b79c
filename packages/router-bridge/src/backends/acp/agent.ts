import * as z from "zod";
import type { Harness } from "../../config.ts";
import { capture } from "../../process/capture.ts";
import type { Environment } from "../../process/environment.ts";
import type { Launch } from "../../process/supervisor.ts";
import type { BackendOptions, Task } from "../backend.ts";
import { argvOf } from "../checks.ts";
import { codexKey, KEY_METHOD, withKeyFolder } from "./codex-key.ts";
import type { Connection, Greeting } from "./connection.ts";
import { opencodeAsking, opencodeInspection } from "./opencode.ts";
import { type Rules, Unfit } from "./policy.ts";

/** ACP's error for "authentication required". */
const loginRequired = z.object({ code: z.literal(-32000) });

/** Where an agent is started. */
type Setting = Pick<Task, "directory" | "confine"> & { readonly signal?: AbortSignal };

/** An agent that has answered the greeting. */
export interface Started extends Greeting {
  readonly connection: Connection;
  readonly launch: Launch;
  /** Its own config is known to make it ask. */
  readonly asks: boolean;
}

/** Starts the agent and runs `use`, both within the deadline. A failure leaves no process. */
export type StartAgent = <Value>(
  setting: Setting,
  use: (started: Started) => Promise<Value>,
) => Promise<Value>;

const needsLogin = (error: unknown): boolean => loginRequired.safeParse(error).success;

export function agentStarter(
  { config, supervisor, stateDir, env: basics }: BackendOptions,
  harness: Harness | undefined,
  rules: Rules,
): StartAgent {
  function launchOf({ directory, confine }: Setting, argv: string[], env: Environment): Launch {
    const plain = { argv, cwd: directory, env };
    const words = [rules.harnessId, ...argv.map((word) => word.split("node_modules").at(-1) ?? "")];
    return confine?.(plain, words, rules.policy === "deny-all") ?? plain;
  }

  function deadlineFor({ signal }: Setting): AbortSignal {
    signal?.throwIfAborted();
    const deadline = AbortSignal.timeout(config.acpStartTimeoutMs);
    return signal ? AbortSignal.any([deadline, signal]) : deadline;
  }

  async function askingEnv(setting: Setting, env: Environment): Promise<Environment | undefined> {
    const argv = opencodeInspection(argvOf(harness?.command), rules);
    if (!argv) return undefined;
    const deadline = deadlineFor(setting);
    const launch = launchOf(setting, argv, env);
    const printed = supervisor.start(launch, (child) => capture(child, "", deadline));
    return opencodeAsking(await printed.finally(launch.cleanUp), rules);
  }

  async function attempt<Value>(
    setting: Setting,
    env: Environment,
    use: (started: Omit<Started, "asks">) => Promise<Value>,
  ): Promise<Value> {
    const { connect } = await import("./connection.ts");
    const deadline = deadlineFor(setting);
    const launch = launchOf(setting, argvOf(harness?.command), env);
    const used = supervisor.start(launch, async (child) => {
      const connection = connect(child);
      const giveUp = (): void => void connection.end();
      deadline.addEventListener("abort", giveUp);
      try {
        return await use({ ...(await connection.initialize()), connection, launch });
      } catch (cause) {
        const late = `no answer within acpStartTimeoutMs, ${config.acpStartTimeoutMs} ms`;
        const isLate = deadline.aborted;
        const reason = await connection.explain(cause);
        if (cause instanceof Unfit || needsLogin(cause)) throw cause;
        throw new Error(isLate ? late : reason, { cause });
      } finally {
        deadline.removeEventListener("abort", giveUp);
      }
    });
    return used.catch((error: unknown) => {
      launch.cleanUp?.();
      throw error;
    });
  }

  return async (setting, use) => {
    const given = { ...basics, ...harness?.env };
    const asking = await askingEnv(setting, given);
    const [env, asks] = [{ ...given, ...asking }, asking !== undefined];
    const offered: string[] = [];
    try {
      return await attempt(setting, env, (started) => {
        offered.push(...started.authMethods);
        return use({ ...started, asks });
      });
    } catch (error) {
      if (!needsLogin(error)) throw error;
    }
    // The owner's login comes first, since a key may have been passed for a project's own tests.
    const takesKey = offered.includes(KEY_METHOD);
    const apiKey = codexKey(env);
    if (!takesKey || !apiKey) {
      throw new Unfit(
        "the agent is not logged in",
        `Log in to it as the gateway's user, or list ${takesKey ? "CODEX_API_KEY" : "the variable with its key"} in passEnv.`,
      );
    }
    return attempt(setting, withKeyFolder(env, stateDir), async (started) => {
      const login = { methodId: KEY_METHOD, _meta: { [KEY_METHOD]: { apiKey } } };
      await started.connection.agent.request("authenticate", login);
      return use({ ...started, asks });
    });
  };
}
