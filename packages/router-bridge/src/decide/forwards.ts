import { type Message, roomKey } from "@openclaw-gates/gate-core";
import { LRUCache } from "lru-cache";

/** People forward a message, and then say what to do about it. */
const COMMENT_MS = 2 * 60_000;

/** What each sender last forwarded. It stays in memory. */
export interface Forwards {
  note(message: Message): void;
  before(message: Message): Pick<Message, "text"> | undefined;
  clear(): void;
}

export function createForwards(): Forwards {
  const last = new LRUCache<string, Pick<Message, "at" | "text">>({ max: 200 });
  const keyOf = ({ place, sender }: Message): string => `${roomKey(place)} ${sender.id}`;
  return {
    note: (message) => void last.set(keyOf(message), { at: message.at, text: message.text }),
    clear: () => last.clear(),
    before(message) {
      const forward = last.get(keyOf(message));
      return forward && message.at - forward.at <= COMMENT_MS ? forward : undefined;
    },
  };
}
