import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Gate } from "../gate/gate.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { createRegistry } from "../store/registry.ts";
import { hostAgents } from "./agents.ts";
import { askGatewayForTraps } from "./channel-traps.ts";

type Command = Parameters<Parameters<OpenClawPluginApi["registerCli"]>[0]>[0]["program"];

/** The host only finds the subcommand. Its flags are read by `operator/flags.ts`. */
function addSubcommand(
  root: Command,
  name: string,
  summary: string,
  run: (argv: string[]) => Promise<number>,
): void {
  const command = root.command(name).description(summary).argument("[arguments...]");
  command.helpOption(false).allowUnknownOption();
  command.action(async (argv: string[]) => void (process.exitCode = await run(argv)));
}

async function addSubcommands(
  root: Command,
  api: OpenClawPluginApi,
  gate: Gate,
  open: () => GateRuntime,
): Promise<void> {
  const { stdout, stderr } = process;
  const { TOOLS } = await import("../operator/tools.ts");
  for (const [name, tool] of Object.entries(TOOLS)) {
    addSubcommand(root, name, tool.summary, async (argv) => {
      const { runInTerminal } = await import("../operator/terminal.ts");
      const { operatorContext } = await import("./settings.ts");
      let runtime: GateRuntime | undefined;
      const printed = await runInTerminal(tool, argv, () => (runtime = open()), {
        ...operatorContext(api),
        traps: () => askGatewayForTraps(api, gate.id),
      });
      // The doctor's checks may have opened connections, which would keep the process alive.
      await runtime?.logic.close?.();
      stderr.write(printed.stderr);
      await new Promise((resolve) => stdout.write(printed.stdout, resolve));
      return printed.code;
    });
  }
  addSubcommand(root, "replay", "Run the gate over chat logs, changing nothing", async (argv) => {
    const { runReplay } = await import("../operator/replay/run.ts");
    // Not from the runtime, which a replay without a model never opens.
    const agent = hostAgents(() => api.config, createRegistry()).all()[0]?.id;
    return runReplay({
      gate,
      argv,
      agent,
      stdout,
      stderr,
      classifier: (choice) => open().services.classifier(choice),
    });
  });
}

/** `openclaw <command> …`. Nothing is loaded, and `api.runtime` is not touched, until one runs. */
export function registerGateCli(api: OpenClawPluginApi, gate: Gate, open: () => GateRuntime): void {
  const { description, terminalCommand: name = gate.command } = gate;
  // With machine output the host sends its own log lines to stderr.
  const machineOutput = ({ argv }: { argv: readonly string[] }): boolean => argv.includes("--json");
  api.registerCli(
    ({ program }) =>
      addSubcommands(program.command(name).description(description), api, gate, open),
    { descriptors: [{ name, description, hasSubcommands: true, machineOutput }] },
  );
}
