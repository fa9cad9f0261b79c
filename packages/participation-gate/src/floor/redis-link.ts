import { GateFailure } from "@openclaw-gates/gate-core";
import { Deadline } from "@openclaw-gates/gate-core/internal";
import type { ChainableCommander, Redis } from "iovalkey";
import { reachOptions, type RedisReach } from "./redis-reach.ts";

const REPLY_TIMEOUT_MS = 250;
const CONNECT_TIMEOUT_MS = 3000;
const MAX_RETRY_DELAY_MS = 2000;

/** The server has become a replica. A new connection finds its successor. */
const DEMOTED = /^(?:READONLY|MASTERDOWN|EXECABORT)$/;
const UNTRUSTED = /CERT|SIGNATURE|ISSUER/;

/** A connection that fails at once while the server is away, and comes back by itself. */
export interface RedisLink {
  /** The server's host and port, without the credentials in its URL. */
  readonly address: string;
  /** Settles when the first attempt to connect has ended, however it went. */
  open(): Promise<unknown>;
  /** Runs the commands as one transaction, and returns their replies. */
  transact(commands: (multi: ChainableCommander) => ChainableCommander): Promise<unknown[]>;
  close(): void;
}

/** Only the code: the rest of an error may quote a command, and AUTH holds the password. */
function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // EXECABORT says only that a command was refused. That refusal is the cause.
  const isAborted = error.message.startsWith("EXECABORT");
  if (isAborted && "previousErrors" in error && Array.isArray(error.previousErrors)) {
    return codeOf(error.previousErrors[0]) ?? "EXECABORT";
  }
  if ("code" in error && typeof error.code === "string") return error.code;
  return /^[A-Z]{3,}\b/.exec(error.message)?.[0];
}

function fixFor(code: string): string {
  if (UNTRUSTED.test(code)) {
    return "Use the name on the server's certificate in floor.url, and set floor.caFile to the file of the authority that signed it.";
  }
  return DEMOTED.test(code)
    ? "The gate reconnects by itself. If this lasts, point floor.url at the primary server, or set floor.sentinel."
    : "Start Redis or Valkey there, or correct floor.url. The gate reconnects by itself.";
}

export function redisLink(url: string, reach: RedisReach = {}): RedisLink {
  const address = URL.parse(url)?.host ?? "floor.url";
  let opening: Promise<Redis> | undefined;
  let created: Redis | undefined;
  let lastFault: string | undefined;
  let isClosed = false;

  async function connect(): Promise<Redis> {
    const { default: valkey } = await import("iovalkey");
    const retryStrategy = (attempt: number): number => Math.min(attempt * 100, MAX_RETRY_DELAY_MS);
    const client = new valkey.default(url, {
      ...(await reachOptions(url, reach)),
      lazyConnect: true,
      connectTimeout: CONNECT_TIMEOUT_MS,
      sentinelCommandTimeout: CONNECT_TIMEOUT_MS,
      retryStrategy,
      sentinelRetryStrategy: retryStrategy,
      // A bid that is sent after its bidder gave up could win, and nobody would answer.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
    });
    created = client;
    client.on("error", (error) => (lastFault = codeOf(error)));
    client.on("ready", () => (lastFault = undefined));
    if (isClosed) return client;
    // The client keeps trying after a failure, and until then each command reports it.
    await new Deadline(CONNECT_TIMEOUT_MS).race(client.connect()).catch(() => undefined);
    return client;
  }

  const open = (): Promise<Redis> =>
    (opening ??= connect().catch((error: unknown) => {
      // The file that was missing may be there next time.
      opening = undefined;
      throw error;
    }));

  const transact: RedisLink["transact"] = async (commands) => {
    const client = await open();
    if (client.status !== "ready") throw new Error("not connected");
    const replies = (await commands(client.multi()).exec()) ?? [];
    return replies.map(([error, reply]) => {
      if (error) throw error;
      return reply;
    });
  };

  return {
    address,
    // A URL that the client refuses is reported by each command.
    open: () => open().catch(() => undefined),
    async transact(commands) {
      try {
        return await new Deadline(REPLY_TIMEOUT_MS, "running").race(transact(commands));
      } catch (error) {
        if (error instanceof GateFailure && error.code === "floor_unavailable") throw error;
        const code = codeOf(error) ?? lastFault ?? "no connection";
        // Dropping a silent connection spares the next messages the same wait.
        if ((error instanceof GateFailure || DEMOTED.test(code)) && created?.status === "ready") {
          lastFault = code;
          created.stream.destroy();
        }
        throw new GateFailure(
          "floor_unavailable",
          `the floor's store at ${address} cannot be used (${code}), so each gateway may answer`,
          fixFor(code),
        );
      }
    },
    close() {
      isClosed = true;
      created?.disconnect();
    },
  };
}
