import { profileOf } from "../../channels/profiles.ts";
import type { Check } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import type { ConfigTree } from "../../model/config-change.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { checkClassifier } from "../doctor/classifier.ts";
import { checkOwnParts } from "../doctor/doctor.ts";
import type { SetupHost } from "./host.ts";
import { asCommands, closings } from "./opened-rooms.ts";
import { readRecord } from "./record.ts";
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
    ...(await checkOwnParts({ runtime, agent })).flatMap(worthSaying),
    ...checkModes(runtime, rooms),
  ];
}

/** A part that is fine is mentioned only if it has something to say in plain words. */
function worthSaying(check: Check): Check[] {
  if (check.status !== "ok") return [check];
  return check.summary === undefined ? [] : [{ ...check, detail: check.summary }];
}

const LABELS = {
  ok: ["Fine"],
  warn: ["Good to know", "To change that"],
  fail: ["Not working", "Next step"],
} as const;

/** What works is not followed by anything to do. */
export function describeTest({ status, detail, fix }: Check): string[] {
  const [label, next] = LABELS[status];
  return [`- ${label}: ${detail}`, ...(next && fix ? [`  ${next}: ${fix}`] : [])];
}

/** A running gateway lets the gate close its rooms itself. These commands are for when none did. */
export function ifEverRemoved({ stateDir }: SetupHost, config: ConfigTree): string[] {
  const commands = asCommands(closings(config, readRecord(stateDir)));
  if (commands.length === 0) return [];
  const words =
    "If you ever remove this plugin, the agent goes back to answering only when tagged. Should it answer everything instead, because OpenClaw was not running at the time, this puts it right:";
  return [[words, ...commands.map((command) => `  ${command}`)].join("\n")];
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
    `${rooms.length > 0 ? "All set. " : ""}To see it work, in ${where}:`,
    ...[...steps, why].map((step, at) => `  ${at + 1}. ${step}`),
  ];
}

/** A platform can hold untagged lines back, whatever the host's config says. */
export function platformAdvice({ gate }: SetupHost, rooms: readonly Room[]): string[] {
  if (!kindOf(gate).followsRoom) return [];
  const fixes = new Set(rooms.map(({ place }) => profileOf(place.channel).deliveryFix));
  return [...fixes].map(
    (fix) =>
      `If the agent does not answer in step 2, your chat app may be holding messages back.\n${fix}`,
  );
}
