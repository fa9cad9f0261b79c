import { freePort, LOOPBACK } from "./support/loopback.ts";
import { startServerProcess, type OwnedProcess } from "./support/process.ts";
import { requireProgram } from "./support/programs.ts";

/** A real Redis server that keeps nothing on disk. */
export interface RedisServer {
  readonly url: string;
  /** Ends it at once, as a crash would. */
  stop(): Promise<void>;
  /** Starts it again, empty, at the same address. */
  restart(): Promise<void>;
}

export async function startRedis(): Promise<RedisServer> {
  const program = requireProgram("redis-server");
  const port = await freePort();
  const args = [
    "--bind",
    LOOPBACK,
    "--port",
    String(port),
    "--save",
    "",
    "--dbfilename",
    `none-${port}`,
  ];
  const launch = (): Promise<OwnedProcess> =>
    startServerProcess(program, args, "Ready to accept connections");
  let server = await launch();
  return {
    url: `redis://${LOOPBACK}:${port}`,
    stop: () => server.stop("SIGKILL"),
    async restart() {
      await server.stop("SIGKILL");
      server = await launch();
    },
  };
}
