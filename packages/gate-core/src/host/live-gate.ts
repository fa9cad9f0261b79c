import type { CommandRequest } from "../gate/command.ts";
import type { Gate, GateConfig } from "../gate/gate.ts";
import { runCommand } from "../gate/run-command.ts";
import { createRuntime, type GateRuntime } from "../gate/runtime.ts";
import type { Host } from "../gate/services.ts";
import { sharedUnseen, type Unseen } from "../room/unseen.ts";
import { loadOwnerCheck, type OwnerCheck } from "./owners.ts";
import { type Seats, sharedSeats } from "./seats.ts";
import { type HostParts, hostServices } from "./services.ts";

/** A gate inside a host, with what the host's hooks need beside it. */
export interface LiveGate extends HostParts {
  readonly runtime: GateRuntime;
  readonly host: Host;
  readonly seats: Seats;
  readonly unseen: Unseen;
  ownerCheck(): Promise<OwnerCheck>;
  /** A method, so that it runs in the gate's own module copy, whose error classes it knows. */
  command(request: CommandRequest): Promise<string>;
}

function runChatCommand(live: LiveGate, request: CommandRequest): Promise<string> {
  return runCommand(live.runtime, request, async () => {
    const [{ operatorCommands }, { operatorContext }] = await Promise.all([
      import("../operator/commands.ts"),
      import("./settings.ts"),
    ]);
    return operatorCommands(live.runtime, operatorContext(live.api));
  });
}

export function openLiveGate(parts: HostParts, gate: Gate, config: GateConfig): LiveGate {
  const services = hostServices(parts, gate.id, config);
  let ownerCheck: Promise<OwnerCheck> | undefined;
  const live: LiveGate = {
    ...parts,
    runtime: createRuntime(gate, config, services),
    host: services.host,
    seats: sharedSeats(parts.registry),
    unseen: sharedUnseen(parts.registry),
    ownerCheck: () => (ownerCheck ??= loadOwnerCheck(parts.log)),
    command: (request) => runChatCommand(live, request),
  };
  return live;
}
