import type { Host } from "@openclaw-gates/gate-core";
import type { Post } from "@openclaw-gates/gate-core/internal";
import type { Order } from "./order.ts";

/** How a job speaks to its chat. Its first message ends the hold, and the others are sent late. */
export interface Messenger {
  /** Settles when the hold ends. False hands the message to the native agent. */
  readonly held: Promise<boolean>;
  isHolding(): boolean;
  /** Messages keep their order. False when this one could not be delivered. */
  say(text: string): Promise<boolean>;
  /** With its buttons, where the channel has them. */
  put(post: Post): void;
  /** Takes the place of the last such message, where the channel can edit one. */
  progress(text: string): void;
  /** Lets the chat's next message through. The acknowledgement still comes at its time. */
  stepAside(): void;
  /** Ends the hold without a word. */
  release(taken: boolean): void;
}

export function createMessenger(
  order: Order,
  host: Pick<Host, "send" | "sendPost" | "hasButtons" | "edit">,
  hold: { readonly ms: number; acknowledgement(): string },
): Messenger {
  const { address, agent, place, sessionKey } = order;
  const held = Promise.withResolvers<boolean>();
  let isHolding = true;
  let sending = Promise.resolve(true);
  let progressId: string | undefined;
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

  function stepAside(): void {
    if (order.needsReply) return void say(hold.acknowledgement());
    isHolding = false;
    held.resolve(true);
  }

  function put(post: Post): void {
    if (!address || !post.buttons?.length || !host.hasButtons?.(address))
      return void say(post.text);
    // Only a late message can have buttons.
    if (isHolding && order.needsReply) void say(hold.acknowledgement());
    release(true);
    const pressable = { ...post, room: { agent, place, sessionKey } };
    sending = sending.then(
      async () => !!(await host.sendPost?.(address, pressable)) || host.send(address, post.text),
    );
  }

  function progress(text: string): void {
    if (!address) return;
    sending = sending.then(async () => {
      if (progressId !== undefined && (await host.edit?.(address, progressId, text))) return true;
      if (!host.sendPost) return host.send(address, text);
      progressId = (await host.sendPost(address, { text }))?.id;
      return true;
    });
  }

  return { held: held.promise, isHolding: () => isHolding, say, put, progress, stepAside, release };
}
