import type { Answer, Ask, Question, Turn } from "@openclaw-gates/gate-core";
import { agentRoomKey, withoutThoughts } from "@openclaw-gates/gate-core/internal";

/** Calls at a time for one room. After a failure it is one, until the room's lines are through. */
const MAX_CALLS = 3;
/** While a call is under way, lines gather this long at most, which comes off their own deadline. */
const GATHER_MS = 1000;
const MAX_CASES = 8;
const FREE = { inputTokens: 0, outputTokens: 0 };

const SEVERAL = `There are several numbered cases. Judge each one's new message by itself.
Write one line for each, in order: its number, a colon, and the reply described above.`;

/** One line's question, with the way to ask it on that line's own account and deadline. */
export interface Asking {
  readonly turn: Pick<Turn, "message" | "signal">;
  readonly question: Question;
  readonly ask: Ask;
  /** False where the prompt was written for one message. */
  readonly mayShare: boolean;
}

interface Case extends Asking {
  readonly answer: PromiseWithResolvers<Answer>;
}

interface Queue {
  waiting: Case[];
  calls: number;
  limit: number;
  timer?: NodeJS.Timeout;
}

function together(first: Case, cases: readonly Case[]): Question {
  const { system, criterion } = first.question;
  const input = cases.map(({ question }, at) => `Case ${at + 1}\n${question.input}`).join("\n\n");
  return { criterion, system: `${system}\n${SEVERAL}`, input, cases: cases.length };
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

/**
 * The oldest line, with its sender's further ones. Each case quotes the lines before it, so the run ends
 * at anybody else's: what one person writes must never decide about another's line.
 */
function nextCases(waiting: readonly Case[], first: Case): Case[] {
  const end = waiting.findIndex(
    ({ turn, question, mayShare }) =>
      !mayShare ||
      turn.message.sender.id !== first.turn.message.sender.id ||
      question.system !== first.question.system,
  );
  return waiting.slice(0, Math.min(end < 0 ? MAX_CASES : Math.max(1, end), MAX_CASES));
}

/** Bounds the calls that a room's lines make, and lets one sender's waiting lines share a call. */
export function classifierQueue(): (asking: Asking) => Promise<Answer> {
  const queues = new Map<string, Queue>();
  // A decision model gives one probability, so it cannot take several cases.
  let takesCases = true;

  /** Returns the cases that are to be asked again alone. */
  async function askAll(first: Case, cases: readonly Case[]): Promise<Case[]> {
    if (cases.length === 1) {
      first.answer.resolve(await first.ask(first.question));
      return [];
    }
    // The last has the latest deadline.
    const answer = await (cases.at(-1) ?? first).ask(together(first, cases));
    takesCases = answer.kind === "text";
    return cases.flatMap((each, at) => {
      const text = answer.kind === "text" ? replyFor(at + 1, answer.text) : undefined;
      if (text === undefined) return { ...each, mayShare: false };
      each.answer.resolve({ kind: "text", text, usage: FREE });
      return [];
    });
  }

  function advance(key: string, queue: Queue): void {
    clearTimeout(queue.timer);
    queue.timer = undefined;
    // A line past its deadline has had its verdict.
    queue.waiting = queue.waiting.filter(({ turn }) => !turn.signal.aborted);
    for (let first; queue.calls < queue.limit && (first = queue.waiting[0]);) {
      const cases = takesCases ? nextCases(queue.waiting, first) : [first];
      queue.waiting.splice(0, cases.length);
      queue.calls += 1;
      void askAll(first, cases)
        .catch((error: unknown) => {
          queue.limit = 1;
          for (const { answer } of cases) answer.reject(error);
          return [];
        })
        .then((again) => {
          queue.waiting.unshift(...again);
          queue.calls -= 1;
          advance(key, queue);
        });
    }
    if (queue.calls === 0) queues.delete(key);
  }

  return (asking) => {
    const key = agentRoomKey(asking.turn.message);
    const queue = queues.get(key) ?? { waiting: [], calls: 0, limit: MAX_CALLS };
    const answer = Promise.withResolvers<Answer>();
    queues.set(key, queue);
    queue.waiting.push({ ...asking, answer });
    if (queue.calls === 0 || !asking.mayShare || !takesCases) advance(key, queue);
    else queue.timer ??= setTimeout(advance, GATHER_MS, key, queue);
    return answer.promise;
  };
}
