import { profileOf } from "../../channels/profiles.ts";
import type { Check } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { checkClassifier } from "../doctor/classifier.ts";
import { checkOwnParts } from "../doctor/doctor.ts";
import type { SetupHost } from "./host.ts";
import type { Room } from "./rooms.ts";

/** A setting made in chat outranks the config, and only the running gateway may change it. */
function checkModes(runtime: GateRuntime, rooms: readonly Room[]): Check[] {
  return rooms
    .filter(({ place }) => runtime.modeAt(place).mode !== "enforce")
    .map(({ label }) => ({
      name: "mode",
      status: "warn",
      detail: `The gate is not yet on in ${label}.`,
      fix: `Send /${runtime.gate.command} on there.`,
    }));
}

/** Asks the classifier one question, and runs the gate's own checks. */
export async function testGate(
  runtime: GateRuntime,
  agent: string,
  rooms: readonly Room[],
): Promise<Check[]> {
  return [
    ...(await checkClassifier(runtime, agent)),
    ...(await checkOwnParts({ runtime, agent })),
    ...checkModes(runtime, rooms),
  ];
}

/** What a gate that skips lines leaves behind when it goes. */
export function beforeYouRemoveIt({ gate }: SetupHost): string {
  return `Before you switch off or uninstall this plugin, run: ${terminalPrefix(gate)} setup --undo\nOtherwise requireMention stays off, and the agent answers every line. Uninstalling will not remind you.`;
}

export function whatToType({ gate, agents }: SetupHost, rooms: readonly Room[]): string[] {
  const name = agents[0]?.names[0];
  const call = name === undefined ? "@your_agent" : `${name},`;
  const steps = gate.setup?.tryIt?.(call) ?? [
    "Write: running ten minutes late, save me a seat   (the agent stays quiet)",
    `Write: ${call} what is 12 times 12?   (it answers)`,
  ];
  const why = `Send: /${gate.command} why   (it says what it decided, and why)`;
  const where = rooms[0]?.label ?? "a group where the gate is on";
  return [
    `To see it work, in ${where}:`,
    ...[...steps, why].map((step, at) => `  ${at + 1}. ${step}`),
  ];
}

/** A platform can hold untagged lines back, whatever the host's config says. */
export function platformAdvice(rooms: readonly Room[]): string[] {
  const fixes = new Set(rooms.map(({ place }) => profileOf(place.channel).deliveryFix));
  return [...fixes].map((fix) => `If untagged lines never reach the gate. ${fix}`);
}
