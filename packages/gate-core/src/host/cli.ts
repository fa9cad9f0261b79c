import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Gate } from "../gate/gate.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Flags, Subcommand } from "../operator/terminal.ts";
import { createRegistry } from "../state/registry.ts";
import { hostAgents } from "./agents.ts";

type Command = Parameters<Parameters<OpenClawPluginApi["registerCli"]>[0]>[0]["program"];

const OPTIONS = {
  room: ["--room <id>", "one chat or topic, spelled as in the gate's config"],
  since: ["--since <time>", "24h, 7d or a date, from the start of that hour"],
  agent: ["--agent <id>", "the agent, where the gateway has several"],
  limit: ["--limit <count>", "how many decisions to show (default: 20)"],
  message: ["--message <id>", "the channel's id of one message"],
  undo: ["--undo", "take a mark back"],
  out: ["--out <file>", "where to write the page"],
  json: ["--json", "print one JSON object"],
} as const;

const SUBCOMMANDS: Record<Subcommand, readonly [string, ...(keyof typeof OPTIONS)[]]> = {
  status: ["Show the mode, the classifier and any fault", "since", "agent"],
  why: ["List the last decisions with their reasons", "since", "limit", "message"],
  stats: ["Count decisions, failures, spend and savings", "since"],
  wrong: ["Mark a decision as a mistake", "message", "agent", "undo"],
  calibrate: ["Suggest a threshold from the marked mistakes", "since"],
  doctor: ["Prove that the gate works, with one live classifier call", "since", "agent"],
  report: ["Write one HTML page of charts", "since", "out"],
};

const EXIT_CODES = `
Exit codes: 0 fine, 1 the gate has a fault or the command failed, 2 bad usage,
3 nothing to act on (no such decision, too little evidence).`;

const BAD_USAGE = 2;

function addSubcommands(
  root: Command,
  api: OpenClawPluginApi,
  openRuntime: () => GateRuntime,
): void {
  for (const [name, [description, ...options]] of Object.entries(SUBCOMMANDS)) {
    const command = root.command(name).description(description).addHelpText("after", EXIT_CODES);
    if (name === "wrong") command.argument("[number]", "as why shows it (default: the last)");
    for (const option of ["room", ...options, "json"] as const) {
      const [flags, help] = OPTIONS[option];
      command.option(flags, help);
    }
    command.exitOverride((error) => {
      if (error.exitCode !== 0) error.exitCode = BAD_USAGE;
      throw error;
    });
    command.action(async () => {
      const [{ runInTerminal }, { operatorContext }] = await Promise.all([
        import("../operator/terminal.ts"),
        import("./settings.ts"),
      ]);
      const flags: Flags = { ...command.opts<Flags>(), number: command.args[0] };
      let runtime: GateRuntime | undefined;
      const open = (): GateRuntime => (runtime = openRuntime());
      const printed = await runInTerminal(name as Subcommand, flags, open, operatorContext(api));
      // The doctor's checks may have opened connections, which would keep the process alive.
      await runtime?.logic.close?.();
      process.stderr.write(printed.stderr);
      await new Promise((resolve) => process.stdout.write(printed.stdout, resolve));
      process.exitCode = printed.code;
    });
  }
}

function addReplay(
  root: Command,
  api: OpenClawPluginApi,
  gate: Gate,
  openRuntime: () => GateRuntime,
): void {
  root
    .command("replay")
    .description("Run the gate over chat logs, changing nothing")
    .argument("[arguments...]")
    .helpOption(false)
    .allowUnknownOption()
    .action(async (argv: string[]) => {
      const { runReplay } = await import("../operator/replay/run.ts");
      process.exitCode = await runReplay({
        gate,
        argv,
        // Not from the runtime, which a replay without a model never opens.
        agent: hostAgents(() => api.config, createRegistry()).all()[0]?.id,
        classifier: (choice) => openRuntime().services.classifier(choice),
        stdout: process.stdout,
        stderr: process.stderr,
      });
    });
}

/** `openclaw <command> …`. Nothing is loaded, and `api.runtime` is not touched, until one runs. */
export function registerGateCli(
  api: OpenClawPluginApi,
  gate: Gate,
  openRuntime: () => GateRuntime,
): void {
  const { description, terminalCommand: name = gate.command } = gate;
  api.registerCli(
    ({ program }) => {
      const root = program.command(name).description(description);
      addSubcommands(root, api, openRuntime);
      addReplay(root, api, gate, openRuntime);
    },
    {
      descriptors: [
        // With machine output the host sends its own log lines to stderr.
        {
          name,
          description,
          hasSubcommands: true,
          machineOutput: ({ argv }) => argv.includes("--json"),
        },
      ],
    },
  );
}
