import { EventEmitter, once } from "node:events";
import type { Person } from "../cast.ts";
import type { TelegramMessage } from "./wire.ts";

const UPDATES_PER_POLL = 100;

interface Update {
  readonly update_id: number;
  readonly message?: TelegramMessage;
  readonly callback_query?: object;
}

export interface Bot extends Person {
  readonly username: string;
  readonly token: string;
  /** Privacy mode, as `getMe` reports it. It holds no line back here. */
  isPrivate?: boolean;
  /** How often `getUpdates` has been called. It rises once a gateway listens. */
  polls(): number;
  deliver(message: TelegramMessage): void;
  deliverPress(query: object): void;
  /** A long poll: drops the updates before `offset`, and returns as soon as there is another. */
  poll(offset: number, giveUp: AbortSignal): Promise<readonly Update[]>;
}

export function createBot(id: number, username: string, name: string): Bot {
  const arrivals = new EventEmitter();
  let pending: Update[] = [];
  let lastUpdateId = 0;
  let polls = 0;
  return {
    id,
    name,
    username,
    isBot: true,
    token: `${id}:stand-in-token-of-${username}`,
    polls: () => polls,
    deliver(message) {
      pending.push({ update_id: ++lastUpdateId, message });
      arrivals.emit("update");
    },
    deliverPress(query) {
      pending.push({ update_id: ++lastUpdateId, callback_query: query });
      arrivals.emit("update");
    },
    async poll(offset, giveUp) {
      polls += 1;
      pending = pending.filter((update) => update.update_id >= offset);
      // Giving up is how an idle poll ends, and its answer is the empty list.
      if (pending.length === 0) await once(arrivals, "update", { signal: giveUp }).catch(() => []);
      return pending.slice(0, UPDATES_PER_POLL);
    },
  };
}
