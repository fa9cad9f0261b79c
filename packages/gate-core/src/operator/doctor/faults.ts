import * as z from "zod";
import type { Check } from "../../gate/gate.ts";
import { inPlainWords } from "../../model/failure.ts";
import { IS_FAULT } from "../figures.ts";
import type { ToolRequest } from "../request.ts";
import { ago, count } from "../wording.ts";

/** How far back the ledger is searched for the last decision that needed a model. */
const RECENT_DECISIONS = 500;
const RECENT_MS = 24 * 3_600_000;

/** A terminal cannot see the gateway's memory, but the ledger says how the last attempt ended. */
async function lastFailure(request: ToolRequest): Promise<Check[]> {
  const { ledger, selection, runtime, audience } = request;
  const now = runtime.services.now();
  const [last] = await ledger.query(
    z.object({ at: z.number(), fault: z.string().nullable() }),
    `SELECT at, iif(${IS_FAULT}, failure, NULL) AS fault FROM (
      SELECT * FROM decisions WHERE {rows} ORDER BY at DESC, id DESC LIMIT ${RECENT_DECISIONS}
    ) WHERE step = 'classifier' OR failure IS NOT NULL ORDER BY at DESC, id DESC LIMIT 1`,
    { ...selection, since: now - RECENT_MS },
  );
  if (!last?.fault) return [];
  const detail = `The last message that needed a model or a server failed with ${last.fault}, ${ago(last.at, now)}.`;
  const fix = `The gateway's log has the cause, and ${audience.prefix} doctor tries it again.`;
  const cause = inPlainWords({ code: last.fault, message: "a message could not be checked" });
  const summary = `${cause} That was last seen ${ago(last.at, now)}.`;
  const step = `${audience.prefix} doctor tries it again, and says what to mend.`;
  return [{ name: "last failure", status: "fail", summary, step, detail, fix }];
}

function meanwhile({ kind, logic }: ToolRequest["runtime"]): string {
  if (!kind.followsRoom) return "Until it is mended, your agent takes those messages itself.";
  return logic.decidesWithoutModel
    ? "Until it is mended, the agent may miss something."
    : "Until it is mended, the agent gets more messages than it needs, which costs more.";
}

/** What is going wrong now. It makes no call, so that anyone may ask. */
export async function currentFaults(request: ToolRequest): Promise<Check[]> {
  const { runtime, audience } = request;
  const { services, health } = runtime;
  const outages = health.outages().map(({ failure, since, count: affected }): Check => {
    // The count is of all rooms together.
    const extent = audience.isOwner ? `, for ${count(affected, "message")} so far` : "";
    const detail = `${failure.message} (${failure.code}). It began ${ago(since, services.now())}${extent}.`;
    const name = runtime.logic.decidesWithoutModel ? "failing" : "failing open";
    const summary = `${inPlainWords(failure)} It began ${ago(since, services.now())}. ${meanwhile(runtime)}`;
    return { name, status: "fail", summary, detail, fix: failure.fix };
  });
  const faults = outages.length > 0 ? outages : await lastFailure(request);
  // What is wrong with a file names its path, which is for owners alone.
  const hidden = !audience.isOwner && {
    detail: "One of the gate's files has a fault.",
    fix: `An owner can run ${audience.prefix} doctor.`,
  };
  const { detail, fix } = request.ledgerProblem ?? services.ledger.problem?.() ?? {};
  const summary = "The gate cannot keep its record of what it decided.";
  if (detail) faults.push({ name: "ledger", status: "fail", summary, detail, fix, ...hidden });
  const { problem } = services.settings;
  if (problem) faults.push({ name: "settings", status: "warn", detail: problem, ...hidden });
  return faults;
}
