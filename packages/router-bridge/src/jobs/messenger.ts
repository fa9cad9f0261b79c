import type { Host } from "@openclaw-gates/gate-core";
import type { Order } from "./order.ts";

/** How a job speaks to its chat. Its first message ends the hold, and the others are sent late. */
export interface Messenger {
  /** Settles when the hold ends. False hands the message to the native agent. */
  readonly held: Promise<boolean>;
  isHolding(): boolean;
  /** Messages keep their order. False when this one could not be delivered. */
  say(text: string): Promise<boolean>;
  /** Ends the hold without a word. */
  release(taken: boolean): void;
}

export function createMessenger(
  order: Order,
  host: Pick<Host, "send">,
  hold: { readonly ms: number; acknowledgement(): string },
): Messenger {
  const { address } = order;
  const held = Promise.withResolvers<boolean>();
  let isHolding = true;
  let sending = Promise.resolve(true);
  const timer = setTimeout(() => void say(hold.acknowledgement()), hold.ms);

  function release(taken: boolean): void {
    isHolding = false;
    clearTimeout(timer);
    held.resolve(taken);
  }

  function say(text: string): Promise<boolean> {
    const wasHolding = isHolding;
    release(true);
    if (wasHolding && order.reply(text)) return Promise.resolve(true);
    return (sending = sending.then(() => address !== undefined && host.send(address, text)));
  }

  return { held: held.promise, isHolding: () => isHolding, say, release };
}
