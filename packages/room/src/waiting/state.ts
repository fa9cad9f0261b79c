import type { Decision } from "@openclaw-gates/gate-core";

/** What a judged line waits for. `kinds.ts` has a row for each. */
export type Kind = "people" | "pieces" | "turn" | "standby";

export interface Wait {
  readonly kind: Kind;
  readonly dueAt: number;
}

/**
 * Where a held line is. Its gate works on it at `dueAt`, which is `Infinity` while that work runs.
 * Every line goes judging → waiting → settled → delivering → ended, and may leave some of these out.
 */
export type State = { readonly dueAt: number } & (
  | { readonly phase: "judging"; readonly isCarried?: true }
  | { readonly phase: "waiting"; readonly kind: Kind; readonly decision: Decision }
  | ({ readonly phase: "settled"; readonly getsTurn: boolean } & Final)
  | ({ readonly phase: "delivering"; readonly attempts: number } & Final)
  | { readonly phase: "ended" }
);

interface Final {
  readonly decision: Decision;
  /** It has waited for more than the classifier. */
  readonly hasWaited: boolean;
}

export type Event =
  | { readonly type: "started" }
  | { readonly type: "judged"; readonly decision: Decision; readonly wait?: Wait }
  /** Its time is up, and this is what its kind makes of that. */
  | { readonly type: "timeUp"; readonly outcome: Partial<Decision> }
  | { readonly type: "moved"; readonly dueAt: number }
  | { readonly type: "dropped"; readonly reason: "answered_by_person" | "withdrawn" | "reset" }
  /** Another line's turn takes it along. */
  | { readonly type: "carried" }
  | { readonly type: "recorded" }
  | { readonly type: "refused"; readonly now: number }
  /** It was delivered, erased, or added to another held line. */
  | { readonly type: "removed" };

export const AT_ONCE = -Infinity;
/** An hour of tries, since the host refuses a message for as long as its channel is down. */
export const MAX_ATTEMPTS = 240;
const RETRY_MS = 15_000;

const ENDED: State = { phase: "ended", dueAt: Infinity };
const JOINED = { verdict: "speak", reason: "joined", step: "rule" } as const;

/** The verdict on a line whose classifier never answered, as after a restart. */
const INTERRUPTED: Decision = {
  ...{ verdict: "speak", reason: "interrupted", step: "fallback" },
  ...{ mode: "enforce", applied: true, durationMs: 0, calls: 0 },
};

export function mayNeedTurn(state: State): boolean {
  if (state.phase === "judging") return !state.isCarried;
  return state.phase === "settled" ? state.getsTurn : state.phase !== "ended";
}

function settled(state: State, decision: Decision, isCarried = false): State {
  // A line on standby was recorded when it was skipped.
  if (state.phase === "waiting" && state.kind === "standby" && decision.verdict === "skip")
    return ENDED;
  return {
    phase: "settled",
    dueAt: AT_ONCE,
    decision: isCarried ? { ...decision, ...JOINED } : decision,
    getsTurn: !isCarried && decision.applied && decision.verdict === "speak",
    hasWaited: state.phase === "waiting",
  };
}

/** An event that does not fit the phase changes nothing, so a late one does no harm. */
export function next(state: State, event: Event): State {
  if (event.type === "removed" || state.phase === "ended") return ENDED;
  if (event.type === "started") return { ...state, dueAt: Infinity };
  switch (state.phase) {
    case "judging":
      // It stays until the call ends, so that the call's cost is counted.
      if (event.type === "carried") return { ...state, isCarried: true };
      if (event.type === "judged" && event.wait && !state.isCarried)
        return { phase: "waiting", decision: event.decision, ...event.wait };
      if (event.type === "judged") return settled(state, event.decision, state.isCarried);
      if (event.type === "timeUp") return settled(state, INTERRUPTED, state.isCarried);
      if (event.type === "dropped")
        return settled(state, { ...INTERRUPTED, verdict: "skip", reason: event.reason });
      return state;
    case "waiting": {
      const { decision } = state;
      if (event.type === "carried") return settled(state, decision, true);
      if (event.type === "timeUp") return settled(state, { ...decision, ...event.outcome });
      if (event.type === "dropped")
        return settled(state, { ...decision, verdict: "skip", reason: event.reason, step: "rule" });
      const isRunning = state.dueAt === Infinity;
      return event.type === "moved" && !isRunning ? { ...state, dueAt: event.dueAt } : state;
    }
    case "settled": {
      if (event.type !== "recorded") return state;
      const { decision, hasWaited, getsTurn } = state;
      return getsTurn
        ? { phase: "delivering", dueAt: AT_ONCE, decision, hasWaited, attempts: 1 }
        : ENDED;
    }
    case "delivering":
      if (event.type !== "refused") return state;
      if (state.attempts >= MAX_ATTEMPTS) return ENDED;
      return { ...state, attempts: state.attempts + 1, dueAt: event.now + RETRY_MS };
  }
}
