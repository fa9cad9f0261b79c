/** A job's permission requests. They are put one at a time, so that an answer has one meaning. */
export interface Approvals {
  ask(question: string): Promise<boolean>;
  /** The question that waits for an answer. */
  waiting(): string | undefined;
  answer(allowed: boolean): void;
  /** Denies what waits, and whatever is asked later. */
  close(): void;
}

export function createApprovals(
  timeoutMs: number,
  chat: { put(question: string): void; expired(): void },
): Approvals {
  let open: { question: string; settle(allowed: boolean): void } | undefined;
  let last = Promise.resolve(false);
  let closed = false;

  function put(question: string): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (allowed: boolean): void => {
        clearTimeout(timer);
        open = undefined;
        resolve(allowed);
      };
      const timer = setTimeout(() => {
        chat.expired();
        settle(false);
      }, timeoutMs);
      open = { question, settle };
      chat.put(question);
    });
  }

  return {
    ask: (question) => (last = last.then(() => !closed && put(question))),
    waiting: () => open?.question,
    answer: (allowed) => open?.settle(allowed),
    close() {
      closed = true;
      open?.settle(false);
    },
  };
}
