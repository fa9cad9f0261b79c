import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { mock } from "node:test";
import { Command, CommanderError } from "commander";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const OWNER = "Mara";

type Handler = (event: object, context: object) => Promise<{ handled?: boolean } | undefined>;
type Registrar = (context: { program: Command }) => unknown;
type Listener = (event: object) => void;

interface Service {
  start(): Promise<void>;
  stop(): Promise<void>;
}

interface ChatCommand {
  readonly name: string;
  handler(context: object): Promise<{ text: string }>;
}

/** A Telegram group, or a topic in it. */
export interface Room {
  readonly chat: string;
  readonly thread?: string;
  readonly name?: string;
}

export interface StubHost {
  readonly warnings: readonly string[];
  /** What the plugin has put before the agent's turns. */
  readonly notes: readonly string[];
  /** True when the plugin kept the message from the agent. */
  say(room: Room, sender: string, text: string): Promise<boolean>;
  /** A turn of the main model ends, with its cost. */
  answer(room: Room, text: string): void;
  /** The owner types a command, such as `/triage why`. */
  chat(room: Room, line: string): Promise<string>;
  stop(): Promise<void>;
}

interface Options {
  readonly stateDir: string;
  readonly config?: object;
  /** The checkout whose build is loaded. */
  readonly root?: string;
  /** The host says that it can take a message back, so lines may be held. It takes none. */
  readonly holds?: boolean;
}

const ignore = (): void => undefined;

/** Plugins in one process share what they have seen, and a fixture has ids too, so none is used twice. */
let lastMessageId = Date.now();

function addressOf({ chat, thread }: Room): string {
  return `telegram:group:${chat}${thread ? `:topic:${thread}` : ""}`;
}

const sessionOf = (room: Room): string => `agent:main:${addressOf(room)}`;

function subscriberOf(listeners: Set<Listener>): (listener: Listener) => () => void {
  return (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
}

const cfg = {
  agents: { entries: { main: { identity: { name: "Juno" } } } },
  commands: { ownerAllowFrom: [OWNER] },
};

/** Loads a built plugin, knowing only what OpenClaw knows of it. There is no model to ask. */
function register(id: string, options: Options, api: object, events?: object): void {
  const { stateDir, config = {}, root = ROOT } = options;
  // Node loads the bundle itself, so that the test runner does not transform it.
  const entry = createRequire(import.meta.url)(join(root, "packages", id, "dist/index.js")) as {
    default: { register(api: object): void };
  };
  entry.default.register({
    id,
    registrationMode: "full",
    config: cfg,
    pluginConfig: config,
    logger: { info: ignore, warn: ignore },
    runtime: {
      state: { resolveStateDir: () => stateDir },
      agent: { resolveAgentWorkspaceDir: () => stateDir },
      events,
      ...(options.holds && {
        channel: { reply: {}, groups: { resolveRequireMention: () => false } },
      }),
    },
    session: { workflow: { enqueueNextTurnInjection: () => Promise.resolve() } },
    on: ignore,
    registerService: ignore,
    registerCommand: ignore,
    registerCli: ignore,
    registerTool: ignore,
    registerHttpRoute: ignore,
    registerGatewayMethod: ignore,
    ...api,
  });
}

/** Runs what follows `openclaw` in a terminal. */
export async function runInTerminal(
  id: string,
  options: Options,
  argv: readonly string[],
): Promise<{ code: number; stdout: string }> {
  const program = new Command().exitOverride();
  const registrars: Registrar[] = [];
  register(id, options, { registerCli: (registrar: Registrar) => registrars.push(registrar) });
  for (const registrar of registrars) await registrar({ program });

  let stdout = "";
  const write = mock.method(process.stdout, "write", (text: string, done?: () => void) => {
    stdout += text;
    done?.();
    return true;
  });
  try {
    await program.parseAsync(argv, { from: "user" });
    return { code: Number(process.exitCode ?? 0), stdout };
  } catch (error) {
    if (error instanceof CommanderError) return { code: error.exitCode, stdout };
    throw error;
  } finally {
    write.mock.restore();
    process.exitCode = undefined;
  }
}

/** Starts a built plugin as a gateway does. */
export async function startPlugin(id: string, options: Options): Promise<StubHost> {
  const hooks: { name: string; handler: Handler }[] = [];
  const services: Service[] = [];
  const commands: ChatCommand[] = [];
  const [runs, transcripts] = [new Set<Listener>(), new Set<Listener>()];
  const warnings: string[] = [];
  const notes: string[] = [];
  const enqueueNextTurnInjection = ({ text }: { text: string }): number => notes.push(text);
  const api = {
    session: { workflow: { enqueueNextTurnInjection } },
    logger: { info: ignore, warn: (line: string) => warnings.push(line) },
    on: (name: string, handler: Handler) => hooks.push({ name, handler }),
    registerService: (service: Service) => services.push(service),
    registerCommand: (command: ChatCommand) => commands.push(command),
  };
  register(id, options, api, {
    onAgentEvent: subscriberOf(runs),
    onSessionTranscriptUpdate: subscriberOf(transcripts),
  });
  for (const service of services) await service.start();

  async function fire(wanted: string, event: object, context: object): Promise<boolean> {
    for (const { name, handler } of hooks) {
      if (name === wanted && (await handler(event, context))?.handled) return true;
    }
    return false;
  }

  return {
    warnings,
    notes,
    async say(room, sender, text) {
      const [from, sessionKey] = [addressOf(room), sessionOf(room)];
      const received = { from, content: text, senderId: sender };
      await fire("message_received", received, { channelId: "telegram", sessionKey });
      const ctx = {
        Provider: "telegram",
        From: from,
        SessionKey: sessionKey,
        ChatType: "group",
        GroupSubject: room.name,
        ...(options.holds && { OriginatingChannel: "telegram", OriginatingTo: from }),
        MessageSid: String((lastMessageId += 1)),
        SenderId: sender,
        SenderName: sender,
        RawBody: text,
        CommandAuthorized: true,
      };
      const dispatcher = { getQueuedCounts: () => ({}), sendFinalReply: () => true };
      const hook = { cfg, dispatcher, recordProcessed: ignore, markIdle: ignore };
      return fire("reply_dispatch", { ctx }, hook);
    },
    answer(room, text) {
      const sessionKey = sessionOf(room);
      const usage = { input: 9000, output: 120, cost: { total: 0.048 } };
      for (const tell of transcripts) tell({ sessionKey, message: { role: "assistant", usage } });
      const data = { phase: "end", terminalReply: { disposition: "visible", text } };
      for (const tell of runs) tell({ stream: "lifecycle", sessionKey, data });
    },
    async chat(room, line) {
      const [word, ...args] = line.split(" ");
      const command = commands.find(({ name }) => `/${name}` === word);
      if (!command) throw new Error(`${id} has no chat command ${word}.`);
      const where = { channel: "telegram", from: addressOf(room), sessionKey: sessionOf(room) };
      const who = { senderId: OWNER, isAuthorizedSender: true };
      const typed = { commandBody: line, args: args.join(" ") };
      return (await command.handler({ ...where, ...who, ...typed, config: cfg })).text;
    },
    async stop() {
      for (const service of services) await service.stop();
    },
  };
}
