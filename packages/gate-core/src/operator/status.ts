import type { Check } from "../gate/gate.ts";
import type { Route } from "../providers/classifier.ts";
import { failedClassifier } from "./doctor/classifier.ts";
import { describeCheck, outcomeOf } from "./doctor/doctor.ts";
import { currentFaults } from "./doctor/faults.ts";
import { checkHook } from "./doctor/rooms.ts";
import { readTraffic } from "./figures.ts";
import { type Inquiry, ledgerFileOf, type Result } from "./inquiry.ts";

const SET_BY = {
  thread: "set for this thread",
  session: "set for this chat",
  global: "set globally",
  config: "from the config",
};

async function findRoute({ runtime, agent }: Inquiry): Promise<{ route?: Route; check?: Check }> {
  try {
    return { route: await runtime.logic.classifier?.route(agent) };
  } catch (error) {
    return { check: failedClassifier(runtime, error) };
  }
}

/** The gate at a glance. It costs nothing, so anyone may ask. */
export async function status(inquiry: Inquiry): Promise<Result> {
  const { runtime, place, ledger, ledgerProblem, selection } = inquiry;
  const { mode, setBy } = runtime.modeAt(place);
  const hasLedger = !ledgerProblem && ledgerFileOf(runtime) !== undefined;
  const hook = hasLedger ? await checkHook(inquiry) : undefined;
  const traffic = hasLedger ? await readTraffic(ledger, selection) : undefined;
  const faults = await currentFaults(inquiry);
  const { route, check } = await findRoute(inquiry);
  const isRepeated = faults.some(({ fix }) => fix === check?.fix);
  const problems = [hook ?? [], isRepeated ? [] : (check ?? []), faults]
    .flat()
    .filter((found) => found.status !== "ok");
  const notes = runtime.logic.describe?.(place) ?? [];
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
