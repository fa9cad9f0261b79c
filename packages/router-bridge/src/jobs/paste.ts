import type { Order } from "./order.ts";

/** Channels split a message at 2,000 characters or more, and at a line's end if they can. */
const SPLIT_LENGTH = 1000;
/** The next piece comes within this time. */
export const PASTE_PAUSE_MS = 3000;
const MAX_PIECES = 50;

export type Piece = Pick<Order, "text" | "brief" | "attachments">;

/** An order that waits for the rest of itself. */
export interface Paste {
  /** Settles when its sender has paused. */
  readonly whole: Promise<Piece>;
  isOpen(): boolean;
  add(piece: Piece): void;
  close(): void;
}

/** It is long enough to have been split, or it announces more: "fix this:". */
export function mayGoOn(text: string): boolean {
  return text.length >= SPLIT_LENGTH || /[:：]$/u.test(text);
}

export function gatherPaste(first: Piece): Paste {
  const pieces = [first];
  const { promise: whole, resolve } = Promise.withResolvers<Piece>();
  const timer = setTimeout(close, PASTE_PAUSE_MS);
  let isOpen = true;

  function close(): void {
    isOpen = false;
    clearTimeout(timer);
    resolve({
      text: pieces.map(({ text }) => text).join("\n"),
      brief: pieces.map(({ text, brief = text }) => brief).join("\n"),
      attachments: pieces.flatMap(({ attachments = [] }) => attachments),
    });
  }

  return {
    whole,
    isOpen: () => isOpen,
    add(piece) {
      if (pieces.push(piece) < MAX_PIECES) timer.refresh();
      else close();
    },
    close,
  };
}
