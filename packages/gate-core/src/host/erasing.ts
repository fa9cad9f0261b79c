// `forget` and `purge` in the terminal. A running gateway does the work, since its memory holds lines
// and names. With none, each gate's own terminal command erases that gate's files.
import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Eraser } from "../conversation/peers.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Printed } from "../operator/terminal.ts";
import { parseJson } from "../text/json.ts";
import { currentConfig } from "./api.ts";
import { askGateway } from "./ask-gateway.ts";
import type { LiveGate } from "./live-gate.ts";
import { stateDirOf } from "./services.ts";

/** The hidden subcommand with which one gate has another erase its files. */
export const ERASE_ALONE = "erase-alone";
const LIMIT_MS = 180_000;

export const erasingTool = z.enum(["forget", "purge"]);
const request = z.object({ tool: erasingTool, argv: z.array(z.string()) });
const printed = z.object({ stdout: z.string(), stderr: z.string(), code: z.number() });
const erasure = z.strictObject({
  person: z.object({ channel: z.string(), id: z.string() }).optional(),
  chat: z.string().optional(),
});
const erased = z.object({ decisions: z.number(), jobs: z.number(), unattributed: z.number() });
const listing = z.object({
  plugins: z.array(
    z.object({ id: z.string(), enabled: z.boolean(), rootDir: z.string().optional() }),
  ),
});
const manifest = z.object({ cliCommands: z.array(z.object({ name: z.string() })) });

const methodOf = (gateId: string): string => `${gateId}.erase`;

export function offerErasing(api: OpenClawPluginApi, gateId: string, live: () => LiveGate): void {
  (api as Partial<OpenClawPluginApi>).registerGatewayMethod?.(
    methodOf(gateId),
    async ({ params, respond }) => {
      const { tool, argv } = request.parse(params);
      respond(true, await live().terminal(tool, argv));
    },
    { scope: "operator.admin" },
  );
}

/** Nothing if no gateway answers. */
export async function eraseInGateway(
  api: OpenClawPluginApi,
  params: z.output<typeof request>,
): Promise<Printed | undefined> {
  // No gateway starts without a mode.
  if (currentConfig(api).gateway?.mode === undefined) return undefined;
  const change = { params, timeoutMs: LIMIT_MS };
  return printed.safeParse(await askGateway(methodOf(api.id), change).catch(() => undefined)).data;
}

/** Runs the command that started this process, and reads the JSON object that it prints. */
async function openclaw(...args: string[]): Promise<unknown> {
  const argv = [...process.argv.slice(1, 2), ...args, "--json"];
  const options = { timeout: LIMIT_MS, maxBuffer: 32_000_000 };
  const { stdout } = await promisify(execFile)(process.execPath, argv, options);
  return parseJson(stdout.slice(stdout.indexOf("{")));
}

/** One for each other gate that has stored anything. The host loads only this plugin in a terminal. */
export async function otherErasers(api: OpenClawPluginApi): Promise<Map<string, Eraser>> {
  const folders = await readdir(stateDirOf(api, ""), { withFileTypes: true }).catch(() => []);
  const ids = folders.filter((it) => it.isDirectory() && it.name !== api.id).map((it) => it.name);
  let listed: Promise<unknown> | undefined;

  async function commandOf(id: string): Promise<string> {
    const { plugins } = listing.parse(await (listed ??= openclaw("plugins", "list")));
    const root = plugins.find((plugin) => plugin.id === id && plugin.enabled)?.rootDir;
    const text = root && (await readFile(join(root, "openclaw.plugin.json"), "utf8"));
    const name = text && manifest.parse(parseJson(text)).cliCommands[0]?.name;
    if (name) return name;
    throw new Error(`it is not enabled: enable it, or delete ${stateDirOf(api, id)}`);
  }

  return new Map(
    ids.map((id) => [
      id,
      async (what) =>
        erased.parse(await openclaw(await commandOf(id), ERASE_ALONE, JSON.stringify(what))),
    ]),
  );
}

export async function eraseAlone(runtime: GateRuntime, what = ""): Promise<Printed> {
  const { erase } = await import("../operator/erase.ts");
  try {
    const done = await erase(runtime, erasure.parse(parseJson(what)));
    return { stdout: `${JSON.stringify(done)}\n`, stderr: "", code: 0 };
  } finally {
    await runtime.logic.close?.();
  }
}
