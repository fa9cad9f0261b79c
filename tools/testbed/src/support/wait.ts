import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because a gateway's first turn on a busy machine is slow. Only a failure waits it out. */
const DEFAULT_TIMEOUT_MS = 90_000;
const POLL_MS = 50;

export interface WaitOptions {
  readonly timeoutMs?: number;
}

/** Resolves with the first value of `check` that is neither `undefined` nor `false`. */
export async function waitUntil<T>(
  what: string,
  check: () => T | undefined | false | Promise<T | undefined | false>,
  { timeoutMs = DEFAULT_TIMEOUT_MS }: WaitOptions = {},
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await check();
    if (value !== undefined && value !== false) return value;
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms for ${what}.`);
    await sleep(POLL_MS);
  }
}

/** A substring or a pattern. */
export type TextMatch = string | RegExp;

export function matches(text: string, match: TextMatch): boolean {
  return typeof match === "string" ? text.includes(match) : text.search(match) >= 0;
}

/** What the bots have said in one room, whichever channel it is on. */
export interface Replies<Reply> {
  /** Every reply so far, oldest first. */
  replies(): readonly Reply[];
  /** The oldest matching reply that no earlier call has returned. */
  nextReply(match?: TextMatch, options?: WaitOptions): Promise<Reply>;
}

export function watchReplies<Reply extends { readonly text: string }>(
  room: string,
  replies: () => readonly Reply[],
): Replies<Reply> {
  const returned = new WeakSet<Reply>();
  return {
    replies,
    nextReply: (match = "", options) =>
      waitUntil(
        `a reply in ${room}${match === "" ? "" : ` matching ${String(match)}`}`,
        () => {
          const reply = replies().find((each) => !returned.has(each) && matches(each.text, match));
          if (reply) returned.add(reply);
          return reply;
        },
        options,
      ),
  };
}
