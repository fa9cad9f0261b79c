import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { freePort, LOOPBACK } from "../../testbed/src/support/loopback.ts";
import { llamaProgram, smolLmFile } from "./install.ts";

const START_LIMIT_MS = 600_000;
const KEPT_LOG_LENGTH = 2000;
const TICKS_PER_SECOND = 100;

// Without the BLAS device and with flash attention, one thread reads a prompt three times as fast.
const SPEED_FLAGS = ["--threads", "1", "--device", "none", "--flash-attn", "on"];
const SIZE_FLAGS = ["--parallel", "1", "--ctx-size", "4096"];

/** SmolLM2's sizes, by the names that `--model` takes. */
export const MODELS: Readonly<Record<string, string>> = {
  "smollm2-135m": "135M",
  "smollm2-360m": "360M",
  "smollm2-1.7b": "1.7B",
};

export interface ModelServer {
  /** Its OpenAI-compatible address. */
  readonly url: string;
  /** Unlike the clock's time, this hardly grows when the machine is busy. Linux only. */
  cpuSeconds(): number;
  stop(): Promise<void>;
}

export function canServe(model: string): boolean {
  return Object.hasOwn(MODELS, model) || model.endsWith(".gguf");
}

function cpuSecondsOf(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

/** Installs what is missing, and serves one of `MODELS` or a GGUF file on loopback. */
export async function serveModel(model: string): Promise<ModelServer> {
  const size = MODELS[model];
  const weights = size === undefined ? model : await smolLmFile(size);
  const port = String(await freePort());
  const argv = ["-m", weights, "--host", LOOPBACK, "--port", port, ...SPEED_FLAGS, ...SIZE_FLAGS];
  const child = spawn(await llamaProgram("llama-server"), argv, {
    env: { ...process.env, OMP_NUM_THREADS: "1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => (log = `${log}${text}`.slice(-KEPT_LOG_LENGTH)));
  const closed = once(child, "close");
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
  };

  const origin = `http://${LOOPBACK}:${port}`;
  const giveUpAt = Date.now() + START_LIMIT_MS;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > giveUpAt) {
      await stop();
      throw new Error(`The server for ${model} did not start:\n${log}`);
    }
    await setTimeout(250);
  }
  return { url: `${origin}/v1`, cpuSeconds: () => cpuSecondsOf(child.pid), stop };
}
