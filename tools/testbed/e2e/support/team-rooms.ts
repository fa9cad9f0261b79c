import { expect } from "vitest";
import { decisionOn, decisionsOf, mara, waitUntil } from "../../src/index.ts";

export const GATE = "participation-gate";
export const classifier = { provider: "standin", model: "classifier", timeoutMs: 30_000 };

/** Plays out conversations with a team: a list of agents, each with its `gateway`. */
export function teamRooms({ telegram, provider }, team) {
  const group = (options) => telegram.group({ bots: team.map(({ bot }) => bot), ...options });

  /** Triage is told to skip whatever it is asked. */
  function scoring(score) {
    provider.classifier.answer(({ prompt }) =>
      prompt.includes("participationScore")
        ? JSON.stringify({ participationScore: score })
        : "SKIP",
    );
  }

  const decisions = (message) =>
    Promise.all(team.map((agent) => decisionOn(agent.gateway, GATE, message, agent.id)));

  /** Waits for every agent's decision and for the replies that are due, and returns their bots. */
  async function answerers(chat, message) {
    const due = (await decisions(message)).filter(({ verdict }) => verdict === "speak");
    const replies = await Promise.all(due.map(() => chat.nextReply()));
    return replies.map(({ bot }) => bot).sort();
  }

  async function askOpenQuestions(chat, count, before = () => undefined) {
    const counts = [];
    for (let index = 0; index < count; index += 1) {
      await before(index);
      // A new asker each time, so that no question reads as a follow-up with whoever answered the last.
      const asker = { id: 2000 + index, name: `Guest${index}` };
      const message = chat.say(asker, `does anyone know when shop ${index} shuts?`);
      counts.push((await answerers(chat, message)).length);
    }
    expect(chat.replies()).toHaveLength(counts.reduce((sum, each) => sum + each));
    return counts;
  }

  /** Two bots that tag each other in every reply. Returns their replies once the budget has struck. */
  async function pingPong(one, other) {
    provider.classifier.answer({ status: 503 });
    provider.main.answer(`@${one.bot} @${other.bot} thanks`);
    const chat = telegram.group({ bots: [one.bot, other.bot], relayBots: true });
    const stops = () =>
      [...new Set([one.gateway, other.gateway])].flatMap((each) =>
        decisionsOf(each, GATE, `telegram:${chat.id}`, "loop_budget"),
      ).length;
    const counts = [];
    for (const round of [1, 2]) {
      chat.say(mara, `@${one.bot} hand this over`);
      await waitUntil("the loop budget", () => stops() === round);
      // A hand-off is refused when the turn ends, which is before its reply is posted.
      await waitUntil("every reply", () => chat.replies().length === provider.main.requests.length);
      counts.push(chat.replies().length);
    }
    return counts;
  }

  return { group, scoring, decisions, answerers, askOpenQuestions, pingPong };
}
