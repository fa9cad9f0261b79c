import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

type Handler = (event: object, hook: object) => Promise<{ handled: boolean } | undefined>;

interface Service {
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** Calls a built plugin's hook directly, so that only the plugin is timed: translation to ledger. */
export interface StubHost {
  /** True when the plugin claimed the message. */
  dispatch(room: number, sender: string, text: string): Promise<boolean>;
  stop(): Promise<void>;
}

const ignore = (): void => undefined;

export async function stubHost(pluginFolder: string, pluginConfig: object): Promise<StubHost> {
  const entry = (await import(pathToFileURL(join(pluginFolder, "dist/index.js")).href)) as {
    default: { id: string; register(api: object): void };
  };
  const stateDir = mkdtempSync(join(tmpdir(), "gates-bench-"));
  const cfg = { agents: { entries: { main: { identity: { name: "Juno" } } } } };
  const handlers = new Map<string, Handler>();
  const services: Service[] = [];
  entry.default.register({
    id: entry.default.id,
    registrationMode: "full",
    config: cfg,
    pluginConfig,
    logger: { info: ignore, warn: ignore },
    runtime: { state: { resolveStateDir: () => stateDir } },
    session: { workflow: { enqueueNextTurnInjection: ignore } },
    on: (name: string, handler: Handler) => handlers.set(name, handler),
    registerService: (service: Service) => services.push(service),
    registerCli: ignore,
    registerTool: ignore,
    registerCommand: ignore,
  });
  await services[0]?.start();

  const dispatcher = { getQueuedCounts: () => ({}) };
  const hook = { cfg, dispatcher, recordProcessed: ignore, markIdle: ignore };
  let lastId = 0;
  return {
    async dispatch(room, sender, text) {
      const ctx = {
        Provider: "telegram",
        From: `telegram:group:${room}`,
        SessionKey: `agent:main:telegram:group:${room}`,
        ChatType: "group",
        MessageSid: String((lastId += 1)),
        SenderId: sender,
        SenderName: sender,
        RawBody: text,
        BodyForCommands: text,
      };
      return (await handlers.get("reply_dispatch")?.({ ctx }, hook))?.handled ?? false;
    },
    async stop() {
      await services[0]?.stop();
      rmSync(stateDir, { recursive: true });
    },
  };
}
