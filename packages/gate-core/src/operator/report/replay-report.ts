import { claims, type Decision } from "../../model/decision.ts";
import type { Gate } from "../../gate/gate.ts";
import type { Message } from "../../model/message.ts";
import { decisionEntries, type Entry } from "../../store/ledger/entries.ts";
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

interface UnitCosts {
  readonly mainTurnUsd: number;
  readonly classifierCallUsd: number;
}

/** The page for a replay. Its decisions go through a ledger in memory, so both pages count alike. */
export async function renderReplayReport(
  gate: Gate,
  decided: Iterable<Decided>,
  costs: UnitCosts,
): Promise<string> {
  const labels = new Map<string, { count: number; claimed: number }>();
  let unasked = 0;

  function* batches(): Generator<Entry[]> {
    let batch: Entry[] = [];
    for (const { message, decision, label } of decided) {
      // Without a model, a line that would go to the classifier is passed, and charged one call.
      const wouldAsk = decision.reason === "no_classifier";
      const calls = wouldAsk ? 1 : decision.calls;
      const costUsd = decision.usage?.costUsd ?? calls * costs.classifierCallUsd;
      const usage = { inputTokens: 0, outputTokens: 0, ...decision.usage, costUsd };
      const counted = {
        ...decision,
        calls,
        usage,
        failure: wouldAsk ? undefined : decision.failure,
      };
      batch.push(
        ...decisionEntries(message, counted, {
          salt: "",
          includeText: false,
          isSavedEarlier: false,
        }),
      );
      if (wouldAsk) unasked += 1;
      if (label !== undefined) {
        const { count = 0, claimed = 0 } = labels.get(label) ?? {};
        labels.set(label, {
          count: count + 1,
          claimed: claimed + Number(claims(decision.verdict)),
        });
      }
      if (batch.length < BATCH) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }

  const ledger = await openInMemory(batches());
  try {
    const data = await readReport(ledger, {}, costs.mainTurnUsd);
    const note =
      unasked > 0
        ? `${count(unasked, "line")} would go to a classifier. With no model given, each counts as passed and as one call.`
        : undefined;
    return renderPage({ gate, data, source: "a replay", labels, note });
  } finally {
    await ledger.close();
  }
}
