import type { Check } from "../gate/gate.ts";
import type { Route } from "../providers/classifier.ts";
import { checkLastResort, failedClassifier } from "./doctor/classifier.ts";
import { checkIncomplete, describeChannels } from "./doctor/channels.ts";
import { describeCheck, outcomeOf } from "./doctor/doctor.ts";
import { currentFaults } from "./doctor/faults.ts";
import { checkHook } from "./doctor/rooms.ts";
import { readTraffic } from "./figures.ts";
import { type ToolRequest, ledgerFileOf, type Result } from "./request.ts";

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

/** The gate at a glance. It costs nothing, so anyone may ask. */
export async function status(request: ToolRequest): Promise<Result> {
  const { runtime, place, ledger, ledgerProblem, selection } = request;
  const { mode, setBy } = runtime.modeAt(place);
  const hasLedger = !ledgerProblem && ledgerFileOf(runtime) !== undefined;
  const hook = hasLedger ? await checkHook(request) : undefined;
  const traffic = hasLedger ? await readTraffic(ledger, selection) : undefined;
  const faults = await currentFaults(request);
  const { route, check } = await findRoute(request);
  const isRepeated = faults.some(({ fix }) => fix === check?.fix);
  const problems = [
    hook ?? [],
    isRepeated ? [] : (check ?? []),
    faults,
    await checkIncomplete(request),
    route ? checkLastResort(route) : [],
  ]
    .flat()
    .filter((found) => found.status !== "ok");
  const notes = [...(runtime.logic.describe?.(place) ?? []), ...(await describeChannels(request))];
  return {
    data: { mode, setBy, route: route ?? null, ...traffic, notes, problems },
    lines: [
      `${runtime.gate.id}: ${mode} (${SET_BY[setBy]})`,
      `Classifier: ${route ? `${route.model}, by ${route.via}` : "none"}`,
      ...(hook?.status === "ok" ? [hook.detail] : []),
      ...notes,
      ...problems.flatMap(describeCheck),
    ],
    outcome: outcomeOf(problems),
  };
}
