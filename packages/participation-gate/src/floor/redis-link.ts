import { Deadline, GateFailure } from "@openclaw-gates/gate-core";
import type { ChainableCommander, Redis } from "iovalkey";

const REPLY_TIMEOUT_MS = 250;
const CONNECT_TIMEOUT_MS = 3000;
const MAX_RETRY_DELAY_MS = 2000;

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
  if ("code" in error && typeof error.code === "string") return error.code;
  return /^[A-Z]{3,}\b/.exec(error.message)?.[0];
}

export function redisLink(url: string): RedisLink {
  const address = URL.parse(url)?.host ?? "floor.url";
  let opening: Promise<Redis> | undefined;
  let created: Redis | undefined;
  let lastFault: string | undefined;
  let isClosed = false;

  async function connect(): Promise<Redis> {
    const { default: valkey } = await import("iovalkey");
    const client = new valkey.default(url, {
      lazyConnect: true,
      connectTimeout: CONNECT_TIMEOUT_MS,
      retryStrategy: (attempt) => Math.min(attempt * 100, MAX_RETRY_DELAY_MS),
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

  const open = (): Promise<Redis> => (opening ??= connect());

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
        // Dropping a silent connection spares the next messages the same wait.
        if (error instanceof GateFailure && created?.status === "ready") {
          created.stream.destroy();
        }
        throw new GateFailure(
          "floor_unavailable",
          `the floor's store at ${address} cannot be used (${codeOf(error) ?? lastFault ?? "no connection"}), so each gateway may answer`,
          "Start Redis or Valkey there, or correct floor.url. The gate reconnects by itself.",
        );
      }
    },
    close() {
      isClosed = true;
      created?.disconnect();
    },
  };
}
