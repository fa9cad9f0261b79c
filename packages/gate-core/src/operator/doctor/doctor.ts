import { asFailure } from "../../model/failure.ts";
import type { Check } from "../../gate/gate.ts";
import { wayBack } from "../../gate/way-back.ts";
import { readTraffic } from "../figures.ts";
import { type ToolRequest, ledgerFileOf, type Result } from "../request.ts";
import { count } from "../wording.ts";
import { checkChannels } from "./channels.ts";
import { checkClassifier } from "./classifier.ts";
import { currentFaults } from "./faults.ts";
import { checkHost } from "./host.ts";
import { checkLedger } from "./ledger.ts";
import { checkReader } from "./reader.ts";
import { checkHook, checkRooms } from "./rooms.ts";

const LABELS = { ok: "ok", warn: "WARNING", fail: "FAULT" };

export function describeCheck({ status, name, detail, fix }: Check): string[] {
  return [
    `- ${LABELS[status]}, ${name}: ${detail}`,
    ...(fix && status !== "ok" ? [`  Fix: ${fix}`] : []),
  ];
}

export function outcomeOf(checks: readonly Check[]): Result["outcome"] {
  return checks.some(({ status }) => status === "fail") ? "fault" : undefined;
}

function checkMode({ runtime, place }: ToolRequest): Check[] {
  const { mode, setBy } = runtime.modeAt(place);
  // A delegator is off until an owner switches it on for a chat.
  if (!runtime.kind.followsRoom) return [];
  const detail = `${mode}, by the ${setBy} setting.`;
  if (mode === "enforce") return [{ name: "mode", status: "ok", detail }];
  const scope = setBy === "config" ? "" : ` --scope ${setBy}`;
  const fix = `To start skipping, send /${runtime.gate.command} on${scope} in the chat.`;
  return [
    {
      name: "mode",
      status: "warn",
      detail: `${detail} Nothing is skipped. ${wayBack(runtime.gate)}`,
      fix,
    },
  ];
}

async function checkTraffic(request: ToolRequest): Promise<Check[]> {
  const { runtime, ledger, ledgerProblem, selection } = request;
  if (ledgerProblem || ledgerFileOf(runtime) === undefined) return [];
  const hook = await checkHook(request);
  const { seen } = await readTraffic(ledger, selection);
  const unproven: Check = {
    ...hook,
    status: "warn",
    detail: `${hook.detail} Nothing proves yet that the gate runs.`,
    fix: `Write a line in a chat and ask again. If it is not seen, run openclaw plugins inspect ${runtime.gate.id} --runtime and restart the gateway.`,
  };
  return [seen === 0 && hook.status === "ok" ? unproven : hook, ...(await checkRooms(request))];
}

export async function checkOwnParts({
  runtime,
  agent,
}: Pick<ToolRequest, "runtime" | "agent">): Promise<readonly Check[]> {
  try {
    return (await runtime.logic.checks?.(agent)) ?? [];
  } catch (error) {
    const { message, fix } = asFailure(error);
    return [{ name: runtime.gate.id, status: "fail", detail: `${message}.`, fix }];
  }
}

export async function doctor(request: ToolRequest): Promise<Result> {
  const { runtime, agent, context } = request;
  const settings = await context.settings(agent);
  // The ledger comes before the paid call, since a fault in it starts the command again.
  const checks = [
    ...checkMode(request),
    ...(await checkTraffic(request)),
    ...(await checkLedger(request)),
    ...(await currentFaults(request)),
    ...(await checkChannels(request, settings)),
    ...(await checkReader(runtime)),
    ...(await checkClassifier(runtime, agent)),
    ...(await checkOwnParts(request)),
    ...checkHost(runtime.gate, settings),
  ];
  const faults = checks.filter(({ status }) => status === "fail").length;
  const warnings = checks.filter(({ status }) => status === "warn").length;
  const summary = `${runtime.gate.id}: ${count(faults, "fault")}, ${count(warnings, "warning")}.`;
  return {
    data: { faults, warnings, checks },
    lines: [summary, ...checks.flatMap(describeCheck)],
    outcome: outcomeOf(checks),
  };
}
