import { asFailure, inPlainWords } from "../../model/failure.ts";
import type { Check } from "../../gate/gate.ts";
import { wayBack } from "../../gate/way-back.ts";
import { howItIs, problemLines } from "../../gate/problems.ts";
import { detailsOf } from "../details.ts";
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
    ...(fix ? [`  ${status === "ok" ? "Optional" : "Fix"}: ${fix}`] : []),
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
  const fix = `To switch it on, send /${runtime.gate.command} on${scope} in the chat.`;
  const state = mode === "off" ? "off" : "only watching";
  return [
    {
      name: "mode",
      status: "warn",
      summary: `The gate is ${state}, so it keeps no message from the agent.`,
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
    summary: "No message has reached the gate yet, so I cannot tell whether it gets them.",
    step: `Write something in ${runtime.kind.followsRoom ? "the group without calling the agent" : "a chat"}, then ask me again.`,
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
    const failure = asFailure(error);
    const [summary, detail] = [inPlainWords(failure), `${failure.message}.`];
    return [{ name: runtime.gate.id, status: "fail", summary, detail, fix: failure.fix }];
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
  const found = faults + warnings === 0 ? "found nothing to mend." : "found this:";
  return {
    data: { faults, warnings, checks },
    lines: [
      `${howItIs(checks)} I tested ${runtime.gate.name}, and ${found}`,
      ...problemLines(checks),
      ...detailsOf(request, "doctor", [summary, ...checks.flatMap(describeCheck)]),
    ],
    outcome: outcomeOf(checks),
  };
}
