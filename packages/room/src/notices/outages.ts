import type { Outage } from "@openclaw-gates/gate-core/internal";

/** An outage that is over within this long is not worth a word. */
const GRACE_MS = 10 * 60_000;
/** So many failures over that time need no further proof. */
const MANY = 5;

/** Beside the classifier's, the failures that let chatter through. */
const COSTLY: readonly string[] = ["reader_unavailable", "context_unavailable", "internal"];

export function isWorthTelling({ step, failure }: Outage): boolean {
  return step === "classifier" || COSTLY.includes(failure.code);
}

/**
 * Tells an outage that lasts from one that has mended unseen: only a message ends an outage, and a
 * quiet room may have none for hours.
 */
export class OutageProof {
  /** When the classifier last answered a call of ours. */
  #answeredAt = 0;
  /** The first failure that is known of since then. */
  #since = 0;

  async lasts(outage: Outage, now: number, answers: () => Promise<boolean>): Promise<boolean> {
    const { since, lastAt, count, step } = outage;
    if (count >= MANY && lastAt - since >= GRACE_MS && now - lastAt < GRACE_MS) return true;
    if (step !== "classifier" || lastAt <= this.#answeredAt) return false;
    if (since > this.#answeredAt) this.#since = since;
    else if (this.#since <= this.#answeredAt) this.#since = lastAt;
    if (now - this.#since < GRACE_MS) return false;
    if (!(await answers())) return true;
    this.#answeredAt = now;
    return false;
  }
}
