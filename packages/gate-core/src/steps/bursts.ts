import { agentRoomKey } from "../model/place.ts";
import type { Turn } from "../pipeline/step.ts";
import type { Answer, Question } from "../providers/classifier.ts";
import { withoutThoughts } from "../providers/read-verdict.ts";

/** Lines gather this long at most, which comes off their own deadline. */
const GATHER_MS = 1000;
const MAX_CASES = 8;
const FREE = { inputTokens: 0, outputTokens: 0 };

const SEVERAL = `There are several numbered cases. Judge each one's new message by itself.
Write one line for each, in order: its number, a colon, and the reply described above.`;

type Send = (turn: Turn, question: Question) => Promise<Answer>;

interface Case {
  readonly turn: Turn;
  readonly question: Question;
  readonly answer: PromiseWithResolvers<Answer>;
}

interface Burst {
  calls: number;
  readonly waiting: Case[];
  timer?: NodeJS.Timeout;
}

function together([first, ...rest]: readonly [Case, ...Case[]]): Question {
  const { system, criterion } = first.question;
  const cases = [first, ...rest].map(({ question }, at) => `Case ${at + 1}\n${question.input}`);
  return {
    criterion,
    system: `${system}\n${SEVERAL}`,
    input: cases.join("\n\n"),
    cases: cases.length,
  };
}

/** The reply for one case, if the answer has exactly one. */
function replyFor(number: number, text: string): string | undefined {
  const pattern = new RegExp(
    String.raw`^[\s*-]*(?:case )?${number}\**[:.)]\**[ \t]+(\S.*)$`,
    "gimu",
  );
  const [only, another] = withoutThoughts(text).matchAll(pattern);
  return another ? undefined : only?.[1];
}

/** While a room has a call under way, its next lines gather, and are judged in one call. */
export function inBursts(send: Send): Send {
  const bursts = new Map<string, Burst>();
  // A decision model gives one probability, so it cannot take several cases.
  let takesCases = true;

  async function askAll(cases: readonly Case[]): Promise<void> {
    const [first, ...rest] = cases;
    if (!first) return;
    let text = "";
    if (rest.length > 0 && takesCases) {
      // The last has the latest deadline.
      const answer = await send(rest.at(-1)?.turn ?? first.turn, together([first, ...rest]));
      if (answer.kind === "text") text = answer.text;
      else takesCases = false;
    }
    const answers = cases.map(async ({ turn, question, answer }, at) => {
      const reply = replyFor(at + 1, text);
      answer.resolve(
        reply ? { kind: "text", text: reply, usage: FREE } : await send(turn, question),
      );
    });
    await Promise.all(answers.map((each, at) => each.catch(cases[at]?.answer.reject)));
  }

  function flush(key: string, burst: Burst): void {
    clearTimeout(burst.timer);
    burst.timer = undefined;
    const cases = burst.waiting.splice(0);
    burst.calls += 1;
    void askAll(cases)
      .catch((error: unknown) => cases.forEach(({ answer }) => answer.reject(error)))
      .then(() => {
        burst.calls -= 1;
        if (burst.waiting.length > 0) flush(key, burst);
        else if (burst.calls === 0) bursts.delete(key);
      });
  }

  return (turn, question) => {
    const key = `${agentRoomKey(turn.message)} ${question.system}`;
    const burst = bursts.get(key) ?? { calls: 0, waiting: [] };
    const answer = Promise.withResolvers<Answer>();
    bursts.set(key, burst);
    burst.waiting.push({ turn, question, answer });
    if (burst.calls === 0 || !takesCases || burst.waiting.length >= MAX_CASES) flush(key, burst);
    else burst.timer ??= setTimeout(flush, GATHER_MS, key, burst);
    return answer.promise;
  };
}
