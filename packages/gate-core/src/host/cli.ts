import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Gate } from "../gate/gate.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Printed } from "../operator/terminal.ts";
import type { Tool, Tools } from "../operator/tools.ts";
import { createRegistry } from "../store/registry.ts";
import { hostAgents } from "./agents.ts";
import { askGatewayForTraps } from "./channel-traps.ts";
import { ERASE_ALONE, eraseAlone, eraseInGateway, erasingTool, otherErasers } from "./erasing.ts";

type Command = Parameters<Parameters<OpenClawPluginApi["registerCli"]>[0]>[0]["program"];

/** The host only finds the subcommand. Its flags are read by `operator/flags.ts`. With no summary it is hidden. */
function addSubcommand(
  root: Command,
  name: string,
  summary: string,
  run: (argv: string[]) => Promise<number>,
): void {
  const command = root
    .command(name, { hidden: summary === "" })
    .description(summary)
    .argument("[arguments...]");
  command.helpOption(false).allowUnknownOption();
  command.action(async (argv: string[]) => void (process.exitCode = await run(argv)));
}

/** Resolves once all is written, since the host may end the process then. */
async function finish({
  stdout = "",
  stderr = "",
  code,
}: Partial<Printed> & Pick<Printed, "code">): Promise<number> {
  process.stderr.write(stderr);
  await new Promise((resolve) => process.stdout.write(stdout, resolve));
  return code;
}

async function runTool(
  api: OpenClawPluginApi,
  tool: Tool,
  argv: readonly string[],
  open: () => GateRuntime,
): Promise<number> {
  const { runInTerminal } = await import("../operator/terminal.ts");
  const { operatorContext } = await import("./settings.ts");
  let runtime: GateRuntime | undefined;
  const printed = await runInTerminal(tool, argv, () => (runtime = open()), {
    ...operatorContext(api),
    traps: () => askGatewayForTraps(api, api.id),
    otherErasers: () => otherErasers(api),
  });
  // The doctor's checks may have opened connections, which would keep the process alive.
  await runtime?.logic.close?.();
  return finish(printed);
}

/** `setup`, or with a tool, its `--fix`. */
async function runChanging(
  api: OpenClawPluginApi,
  gate: Gate,
  argv: readonly string[],
  tool?: Tool,
): Promise<number> {
  const { setupHost } = await import("./setup/setup-host.ts");
  const { runFix, runSetup } = await import("../operator/setup/run.ts");
  const host = await setupHost(
    api,
    gate,
    argv.includes("--json") ? process.stderr : process.stdout,
  );
  const { code, error } = await (tool
    ? runFix(host, argv, (config, rest) =>
        host.withGate(config, (runtime) => runTool(api, tool, rest, () => runtime)),
      )
    : runSetup(host, argv));
  return finish({ code, stderr: error && `${error}\n` });
}

async function addSubcommands(
  root: Command,
  api: OpenClawPluginApi,
  gate: Gate,
  open: () => GateRuntime,
  tools: Tools,
): Promise<void> {
  const { stdout, stderr } = process;
  const { SETUP_SUMMARY } = await import("../operator/tools.ts");
  addSubcommand(root, "setup", SETUP_SUMMARY, (argv) => runChanging(api, gate, argv));
  for (const [name, tool] of Object.entries(tools)) {
    addSubcommand(root, name, tool.summary, async (argv) => {
      if (tool.flags.includes("fix") && argv.includes("--fix"))
        return runChanging(api, gate, argv, tool);
      const erasing = erasingTool.safeParse(name).data;
      const printed = erasing && (await eraseInGateway(api, { tool: erasing, argv }));
      return printed ? finish(printed) : runTool(api, tool, argv, open);
    });
  }
  addSubcommand(root, ERASE_ALONE, "", async ([what]) => finish(await eraseAlone(open(), what)));
  addSubcommand(root, "replay", "Run the gate over chat logs, changing nothing", async (argv) => {
    const { runReplay } = await import("../operator/replay/run.ts");
    // Not from the runtime, which a replay without a model never opens.
    const agent = hostAgents(() => api.config, createRegistry()).all()[0]?.id;
    return runReplay({
      gate,
      argv,
      agent,
      userTimezone: api.config.agents?.defaults?.userTimezone,
      stdout,
      stderr,
      classifier: (choice) => open().services.classifier(choice),
    });
  });
}

/** `openclaw <command> …`. Nothing is loaded, and `api.runtime` is not touched, until one runs. */
export function registerGateCli(
  api: OpenClawPluginApi,
  gate: Gate,
  open: () => GateRuntime,
  tools: () => Promise<Tools>,
): void {
  const { description, terminalCommand: name = gate.command } = gate;
  // With machine output the host sends its own log lines to stderr.
  const machineOutput = ({ argv }: { argv: readonly string[] }): boolean => argv.includes("--json");
  api.registerCli(
    async ({ program }) =>
      addSubcommands(
        program.command(name).description(description),
        api,
        gate,
        open,
        await tools(),
      ),
    { descriptors: [{ name, description, hasSubcommands: true, machineOutput }] },
  );
}
