import { claims, type Decision } from "../../model/decision.ts";
import type { Gate } from "../../gate/gate.ts";
import type { Message } from "../../model/message.ts";
import { type Entry, recorder } from "../../store/ledger/entries.ts";
import { openInMemory } from "../../store/ledger/reader.ts";
import { count } from "../wording.ts";
import { readReport } from "./data.ts";
import { renderPage } from "./page.ts";

const BATCH = 10_000;

export interface Decided {
  readonly message: Message;
  readonly decision: Decision;
  /** `directed`, `other` or `open`; for a delegator, `coding` or `chat`. */
  readonly label?: string;
}

/** Without a model, a line that would go to the classifier is passed, and charged one call. */
function charged(decision: Decision, callUsd: number): Decision {
  const wouldAsk = decision.reason === "no_classifier";
  const calls = wouldAsk ? 1 : decision.calls;
  const costUsd = decision.usage?.costUsd ?? calls * callUsd;
  const usage = { inputTokens: 0, outputTokens: 0, ...decision.usage, costUsd };
  return { ...decision, calls, usage, failure: wouldAsk ? undefined : decision.failure };
}

function* batchesOf(decided: readonly Decided[], callUsd: number): Generator<Entry[]> {
  const batch: Entry[] = [];
  const ledger = recorder((...entries) => batch.push(...entries), false);
  for (const { message, decision } of decided) {
    ledger.record(message, charged(decision, callUsd));
    if (batch.length >= BATCH) yield batch.splice(0);
  }
  yield batch;
}

/** The page for a replay. Its decisions go through a ledger in memory, so both pages count alike. */
export async function renderReplayReport(
  gate: Gate,
  decided: readonly Decided[],
  costs: { readonly mainTurnUsd: number; readonly classifierCallUsd: number },
): Promise<string> {
  const ledger = await openInMemory(batchesOf(decided, costs.classifierCallUsd));
  const data = await readReport(ledger, {}, costs.mainTurnUsd).finally(() => ledger.close());
  const labels = [...Map.groupBy(decided, ({ label }) => label)].flatMap(([name, lines]) => {
    const claimed = lines.filter(({ decision }) => claims(decision.verdict)).length;
    return name === undefined ? [] : { name, count: lines.length, claimed };
  });
  const unasked = decided.filter(({ decision }) => decision.reason === "no_classifier").length;
  const note = `${count(unasked, "line")} would go to a classifier. With no model given, each counts as passed and as one call.`;
  return renderPage({ ...data, gate, source: "a replay", labels, note: unasked > 0 && note });
}
