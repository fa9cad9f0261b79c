import type { Check } from "../gate/gate.ts";
import type { Route } from "../providers/classifier.ts";
import { howItIs, problemLines } from "../gate/problems.ts";
import { detailsOf } from "./details.ts";
import { checkFlaw, checkLastResort, failedClassifier } from "./doctor/classifier.ts";
import { checkIncomplete, describeChannels } from "./doctor/channels.ts";
import { describeCheck, outcomeOf } from "./doctor/doctor.ts";
import { currentFaults } from "./doctor/faults.ts";
import { checkReader } from "./doctor/reader.ts";
import { checkHook } from "./doctor/rooms.ts";
import { readTraffic } from "./figures.ts";
import { type ToolRequest, ledgerFileOf, type Result } from "./request.ts";
import { count } from "./wording.ts";

const SET_BY = {
  thread: "set for this thread",
  session: "set for this chat",
  global: "set globally",
  config: "from the config",
};

export async function findRoute({
  runtime,
  agent,
  place,
}: ToolRequest): Promise<{ route?: Route; check?: Check }> {
  try {
    return { route: await runtime.logic.classifier?.route(agent, place) };
  } catch (error) {
    // Where the main model classifies in other rooms, this one does without by its own settings.
    const elsewhere = await runtime.logic.classifier?.route(agent).catch(() => undefined);
    return elsewhere?.lastResort ? {} : { check: failedClassifier(runtime, error) };
  }
}

/** What is wrong, as far as that can be told at no cost. */
export async function findProblems(
  request: ToolRequest,
): Promise<{ hook?: Check; route?: Route; problems: Check[] }> {
  const { runtime, ledgerProblem } = request;
  const hook =
    !ledgerProblem && ledgerFileOf(runtime) !== undefined ? await checkHook(request) : undefined;
  const faults = await currentFaults(request);
  const { route, check } = await findRoute(request);
  const isRepeated = faults.some(({ fix }) => fix === check?.fix);
  const found = [
    hook ?? [],
    isRepeated ? [] : (check ?? []),
    faults,
    await checkReader(runtime),
    await checkIncomplete(request),
    checkFlaw(route?.flaw),
  ];
  return { hook, route, problems: found.flat().filter((each) => each.status !== "ok") };
}

/** Whether the gate is at work there, and what that means for the agent. */
function modeInWords({ runtime, place, where, isInOwnChat }: ToolRequest): string {
  const { name, command } = runtime.gate;
  const { mode } = runtime.modeAt(place);
  const there = place && !isInOwnChat && where !== "all rooms" ? ` in ${where}` : "";
  if (mode === "enforce") return `${name} is on${there}.`;
  const state = mode === "off" ? "is off" : "is only watching";
  return `${name} ${state}${there}, so it keeps no message from the agent. To switch it on, send /${command} on.`;
}

/** The gate at a glance. It costs nothing, so anyone may ask. */
export async function status(request: ToolRequest): Promise<Result> {
  const { runtime, place, ledger, selection, roomName, where } = request;
  const { mode, setBy } = runtime.modeAt(place);
  const { hook, route, problems } = await findProblems(request);
  const traffic = hook && (await readTraffic(ledger, selection));
  const news = [...(runtime.logic.describe?.(place) ?? []), ...(await describeChannels(request))];
  const facts = runtime.logic.details?.() ?? [];
  const isWell = problems.length === 0;
  return {
    data: { mode, setBy, route: route ?? null, ...traffic, notes: [...facts, ...news], problems },
    lines: [
      isWell && mode !== "enforce"
        ? modeInWords(request)
        : `${howItIs(problems)} ${modeInWords(request)}`,
      ...problemLines(problems),
      ...(traffic && isWell
        ? [`It has checked ${count(traffic.judged, "message")} in ${where}.`]
        : []),
      ...news,
      ...detailsOf(request, "status", [
        `${runtime.gate.id}${roomName === undefined ? "" : ` in ${where}`}: ${mode} (${SET_BY[setBy]})`,
        `Classifier: ${route ? `${route.model}, by ${route.via}` : "none"}`,
        ...(hook?.status === "ok" ? [hook.detail] : []),
        ...facts,
        ...problems.flatMap(describeCheck),
        ...(route ? checkLastResort(route) : []).flatMap(describeCheck),
      ]),
    ],
    outcome: outcomeOf(problems),
  };
}
