import type { Post } from "@openclaw-gates/gate-core/internal";

/** Something that a job puts to its chat. */
export interface Prompt extends Post {
  readonly kind: "permission" | "question";
  /** Counts a job's prompts, so that a press on an old button answers no later one. */
  readonly number: number;
  /** When it was put. */
  readonly at: number;
  /** Says that it still waits, and how to answer. */
  readonly reminder: string;
}

export type Wording = (number: number) => Omit<Prompt, "number" | "at">;

/** A job's requests and questions. They are put one at a time, so that an answer has one meaning. */
export interface Prompts {
  /** Nothing when nobody answers. */
  ask(make: Wording): Promise<string | undefined>;
  waiting(): Prompt | undefined;
  answer(text: string): void;
  /** Leaves unanswered what waits, and whatever is asked later. */
  close(): void;
}

export function createPrompts(
  timeoutMs: number,
  chat: { now(): number; put(prompt: Prompt): void; expired(prompt: Prompt): void },
): Prompts {
  let open: { prompt: Prompt; settle(answer?: string): void } | undefined;
  let last = Promise.resolve<string | undefined>(undefined);
  let count = 0;
  let closed = false;

  function put(prompt: Prompt): Promise<string | undefined> {
    return new Promise((resolve) => {
      const settle = (answer?: string): void => {
        clearTimeout(timer);
        open = undefined;
        resolve(answer);
      };
      const timer = setTimeout(() => {
        chat.expired(prompt);
        settle();
      }, timeoutMs);
      open = { prompt, settle };
      chat.put(prompt);
    });
  }

  return {
    ask: (make) =>
      (last = last.then(() =>
        closed ? undefined : put({ ...make(++count), number: count, at: chat.now() }),
      )),
    waiting: () => open?.prompt,
    answer: (text) => open?.settle(text),
    close() {
      closed = true;
      open?.settle();
    },
  };
}
