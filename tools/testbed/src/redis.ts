import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort, LOOPBACK } from "./support/loopback.ts";
import { startServerProcess, type OwnedProcess } from "./support/process.ts";
import { requireProgram } from "./support/programs.ts";
import type { Certificate } from "./support/tls.ts";

const run = promisify(execFile);

/** A real Redis server that keeps nothing once it is stopped. */
export interface RedisServer {
  readonly url: string;
  readonly port: number;
  /** Runs one command with redis-cli, and returns the reply as it prints it. */
  command(...words: string[]): Promise<string>;
  /** Ends it at once, as a crash would. */
  stop(): Promise<void>;
  /** Starts it again, empty, at the same address. */
  restart(): Promise<void>;
}

export interface RedisOptions {
  /** Lines of its config file. */
  readonly config?: readonly string[];
  /** It then speaks TLS alone. */
  readonly tls?: Certificate;
  readonly isSentinel?: boolean;
}

function listening(port: number, tls: Certificate | undefined): string[] {
  if (tls === undefined) return [`port ${port}`];
  return [
    "port 0",
    `tls-port ${port}`,
    `tls-cert-file "${tls.certFile}"`,
    `tls-key-file "${tls.keyFile}"`,
    `tls-ca-cert-file "${tls.certFile}"`,
    "tls-auth-clients no",
    "tls-replication yes",
  ];
}

export async function startRedis(options: RedisOptions = {}): Promise<RedisServer> {
  const { config = [], tls, isSentinel = false } = options;
  const program = requireProgram("redis-server");
  const port = await freePort();

  async function launch(): Promise<{ server: OwnedProcess; folder: string }> {
    const folder = await mkdtemp(join(tmpdir(), "gates-redis-"));
    const file = join(folder, "redis.conf");
    const basics = [`bind ${LOOPBACK}`, `dir "${folder}"`, 'save ""', "repl-diskless-sync-delay 0"];
    await writeFile(file, [...basics, ...listening(port, tls), ...config].join("\n"));
    const server = isSentinel
      ? await startServerProcess(program, [file, "--sentinel"], "+monitor")
      : await startServerProcess(program, [file], "Ready to accept connections");
    return { server, folder };
  }

  let running = await launch();
  async function stop(): Promise<void> {
    await running.server.stop("SIGKILL");
    await rm(running.folder, { recursive: true, force: true });
  }
  return {
    url: `${tls ? "rediss" : "redis"}://${LOOPBACK}:${port}`,
    port,
    async command(...words) {
      const secure = tls ? ["--tls", "--cacert", tls.certFile] : [];
      const args = ["-h", LOOPBACK, "-p", String(port), ...secure, ...words];
      return (await run(requireProgram("redis-cli"), args)).stdout.trim();
    },
    stop,
    async restart() {
      await stop();
      running = await launch();
    },
  };
}
