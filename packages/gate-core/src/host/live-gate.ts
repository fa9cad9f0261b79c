import type { CommandRequest } from "../gate/command.ts";
import type { Gate, GateConfig } from "../gate/gate.ts";
import { runCommand } from "../gate/run-command.ts";
import { createRuntime, type GateRuntime } from "../gate/runtime.ts";
import type { Host } from "../gate/services.ts";
import type { Printed } from "../operator/terminal.ts";
import type { Tools } from "../operator/tools.ts";
import { loadOwnerCheck, type OwnerCheck } from "./owners.ts";
import type { HostParts } from "./parts.ts";
import { hostServices } from "./services.ts";

/** A gate inside a host, with what the host's hooks need beside it. */
export interface LiveGate extends HostParts {
  readonly runtime: GateRuntime;
  readonly host: Host;
  ownerCheck(): Promise<OwnerCheck>;
  /** A method, so that it runs in the gate's own module copy, whose error classes it knows. */
  command(request: CommandRequest): Promise<string>;
  /** Runs a subcommand here for a terminal that has asked. */
  terminal(tool: "forget" | "purge", argv: readonly string[]): Promise<Printed>;
}

export function openLiveGate(
  parts: HostParts,
  gate: Gate,
  config: GateConfig,
  tools: () => Promise<Tools>,
): LiveGate {
  const services = hostServices(parts, gate.id, config);
  const runtime = createRuntime(gate, config, services);
  let ownerCheck: Promise<OwnerCheck> | undefined;
  return {
    ...parts,
    runtime,
    host: services.host,
    ownerCheck: () => (ownerCheck ??= loadOwnerCheck(parts.log)),
    command: (request) =>
      runCommand(runtime, request, async () => {
        const { operatorCommands } = await import("../operator/chat.ts");
        const { operatorContext } = await import("./settings.ts");
        return operatorCommands(runtime, operatorContext(parts.api), await tools());
      }),
    async terminal(name, argv) {
      const { runInTerminal } = await import("../operator/terminal.ts");
      const { TOOLS } = await import("../operator/tools.ts");
      const { operatorContext } = await import("./settings.ts");
      return runInTerminal(TOOLS[name], argv, () => runtime, operatorContext(parts.api));
    },
  };
}
