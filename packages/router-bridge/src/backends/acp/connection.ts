import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import type {
  ClientContext,
  CreateElicitationRequest,
  CreateElicitationResponse,
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionNotification,
} from "@agentclientprotocol/sdk";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import { describeExit, MAX_OUTPUT_MEGABYTES } from "../../process/capture.ts";
import type { Child } from "../../process/supervisor.ts";

/** Updates carry whole files and the output of commands, so a turn gets more room than a message. */
const MAX_TURN_MEGABYTES = 64;
const LEAVE_GRACE_MS = 3000;

interface Listener {
  update(notification: SessionNotification): void;
  permit(request: RequestPermissionRequest): Promise<RequestPermissionResponse>;
  elicit(request: CreateElicitationRequest): Promise<CreateElicitationResponse>;
}

/** What an agent says of itself. */
export interface Greeting {
  readonly name?: string;
  readonly canLoad: boolean;
  readonly canDelete: boolean;
  readonly takesImages: boolean;
  readonly authMethods: readonly string[];
}

/** A running ACP agent. */
export interface Connection {
  readonly agent: ClientContext;
  /** Aborts when the agent can no longer be reached. */
  readonly signal: AbortSignal;
  /** Without a listener, updates are dropped and permission is refused. */
  listen(listener: Listener | undefined): void;
  initialize(): Promise<Greeting>;
  /** Ends the agent, and says in plain words why a request to it failed. */
  explain(error: unknown): Promise<string>;
  /** Lets the agent save its session and exit, and ends it if it does not. */
  leave(): Promise<void>;
  end(): Promise<void>;
}

/** The only module that loads the SDK. Import it when an agent is first needed. */
export function connect(child: Child): Connection {
  let listener: Listener | undefined;
  let bytes = 0;
  const stream = ndJsonStream(
    Writable.toWeb(child.stdin),
    Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
    {
      maxMessageBytes: MAX_OUTPUT_MEGABYTES * 2 ** 20,
    },
  );
  const connection = client({ name: "router-bridge" })
    .onNotification("session/update", ({ params }) => listener?.update(params))
    .onRequest(
      "session/request_permission",
      ({ params }) => listener?.permit(params) ?? { outcome: { outcome: "cancelled" } },
    )
    .onRequest(
      "elicitation/create",
      ({ params }) => listener?.elicit(params) ?? { action: "cancel" },
    )
    .connect(stream);

  child.stdout.on("data", ({ length }: Buffer) => {
    bytes += length;
    if (bytes <= MAX_TURN_MEGABYTES * 2 ** 20) return;
    connection.close(new Error(`it sent over ${MAX_TURN_MEGABYTES} MB`));
  });
  const ended = connection.closed.then(() => child.end());
  void child.ended.then(() => connection.close());
  async function end(): Promise<void> {
    connection.close();
    await ended;
  }

  return {
    agent: connection.agent,
    signal: connection.signal,
    listen(next) {
      listener = next;
      bytes = 0;
    },
    async initialize() {
      const { protocolVersion, agentInfo, agentCapabilities, authMethods } =
        await connection.agent.request("initialize", {
          protocolVersion: PROTOCOL_VERSION,
          clientCapabilities: { elicitation: { form: {} } },
        });
      if (protocolVersion !== PROTOCOL_VERSION) {
        throw new Error(`it speaks ACP ${protocolVersion}, not ${PROTOCOL_VERSION}`);
      }
      return {
        name: agentInfo?.name,
        canLoad: agentCapabilities?.loadSession ?? false,
        canDelete: Boolean(agentCapabilities?.sessionCapabilities?.delete),
        authMethods: authMethods?.map(({ id }) => id) ?? [],
        takesImages: agentCapabilities?.promptCapabilities?.image ?? false,
      };
    },
    async explain(error) {
      const wasLost = connection.signal.aborted;
      await end();
      const exit = describeExit({ exit: await child.ended, stderr: child.stderrTail() });
      return wasLost ? `${messageOf(error)}; ${exit}` : messageOf(error);
    },
    async leave() {
      child.stdin.end();
      await Promise.race([child.ended, sleep(LEAVE_GRACE_MS, undefined, { ref: false })]);
      await end();
    },
    end,
  };
}
