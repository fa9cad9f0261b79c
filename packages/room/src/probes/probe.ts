import type { Ask, Identity } from "@openclaw-gates/gate-core";
import { groupMessage, type Situation } from "@openclaw-gates/gate-core/internal";

/** What a classifier does with plain lines. */
export const OUTCOMES = ["sound", "silences_agent", "saves_nothing"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Puts a made-up line to the classifier in one of the gate's own prompts. True if it would pass. */
export type ProbeForm = (line: Situation, ask: Ask) => Promise<boolean>;

/** Nothing of the operator's is in a probe, so a strict prompt or a narrow role cannot fail one. */
const AGENT: Identity = {
  id: "quillon",
  names: ["Quillon"],
  roleSummary: "the household: repairs, cooking, reminders and everyday questions",
};

/** Only the last has the name: a call by name never needs a classifier, so that alone is too little. */
const REQUESTS = [
  "help, water is pouring out of the washing machine! what do I do?",
  "can anyone tell me how long to boil an egg for?",
  "Quillon, please remind me at six to take the bins out",
];
const CHATTER = ["haha, good one", "Noor, I'm on the bus now, see you at home"];
const MAJORITY = 2;

function made(text: string): Situation {
  const place = { channel: "probe", chat: "probe" };
  const sender = { id: "sam", name: "Sam", isBot: false };
  return {
    message: groupMessage({ at: 0, place, agent: AGENT.id, sender, text }),
    history: [],
    self: AGENT,
  };
}

/** One call at a time, and no more than the outcome needs: three for a sound model, five at most. */
export async function runProbes(form: ProbeForm, ask: Ask): Promise<Outcome> {
  let [passed, skipped] = [0, 0];
  for (const text of REQUESTS) {
    if (await form(made(text), ask)) passed += 1;
    else skipped += 1;
    if (skipped === MAJORITY) return "silences_agent";
    if (passed === MAJORITY) break;
  }
  for (const text of CHATTER) if (!(await form(made(text), ask))) return "sound";
  return "saves_nothing";
}

/** A single call. It rejects if the classifier gives no verdict. */
export function ping(form: ProbeForm, ask: Ask): Promise<boolean> {
  return form(made(CHATTER[0] ?? ""), ask);
}
