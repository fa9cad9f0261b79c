import {
  builtPlugin,
  decisionOn,
  ines,
  juno,
  mara,
  otto,
  startTestbed,
  theo,
  vera,
} from "@openclaw-gates/testbed";
import { CHATTER } from "./chatter.ts";
import type { Measurement } from "./measure.ts";

const PEOPLE = [mara, theo, ines];
const TIMEOUT_MS = 60_000;
/** Every line reaches the classifier, and nothing is claimed before the second gate has asked too. */
const ASK_ALWAYS = { mode: "shadow", scorer: { skipOthers: false } };

/** The bytes that the provider receives from a real gateway, whose agent has an empty workspace. */
export async function requestsBench(): Promise<Measurement[]> {
  const testbed = await startTestbed({
    agents: [juno, { ...otto, bot: undefined }, { ...vera, bot: undefined }],
    plugins: [
      builtPlugin("participation-gate", {
        ...ASK_ALWAYS,
        classifier: { model: "standin/classifier", timeoutMs: TIMEOUT_MS },
      }),
      builtPlugin("triage-gate", {
        ...ASK_ALWAYS,
        mode: "enforce",
        triageModel: "standin/classifier",
        timeoutMs: TIMEOUT_MS,
      }),
    ],
  });
  const { gateway, provider, telegram } = testbed;
  try {
    const isParticipation = (prompt: string): boolean => prompt.includes("participationScore");
    provider.classifier.answer(({ prompt }) =>
      isParticipation(prompt) ? '{"participationScore": 0}' : "SKIP",
    );
    // A session's first turn is its smallest.
    const first = telegram.group();
    first.say(mara, "Juno, good morning");
    await first.nextReply();
    const turn = provider.main.requests[0]?.bytes ?? 0;

    const chat = telegram.group();
    for (const [index, text] of CHATTER.entries()) {
      const line = chat.say(PEOPLE[index % PEOPLE.length] ?? mara, text);
      // Lines that arrive during a call would share the next one.
      await decisionOn(gateway, "participation-gate", line);
      await decisionOn(gateway, "triage-gate", line);
    }
    const { requests } = provider.classifier;
    const shares = Object.entries({
      triage: requests.filter(({ prompt }) => !isParticipation(prompt)),
      participation: requests.filter(({ prompt }) => isParticipation(prompt)),
    });
    return shares.map(([gate, asked]) => {
      if (asked.length === 0) throw new Error(`${gate} asked nothing, so it was not measured.`);
      const largest = Math.max(...asked.map(({ bytes }) => bytes));
      const name = `${gate} request, ${largest} of a turn's ${turn} bytes`;
      return { name, value: (100 * largest) / turn, unit: "%", limit: 4 };
    });
  } finally {
    await testbed.stop();
  }
}
