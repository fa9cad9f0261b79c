import type { Gateway } from "../gateway/gateway.ts";
import { watchReplies } from "../support/wait.ts";
import type { Chat } from "../telegram/chat.ts";
import type { Telegram } from "../telegram/telegram.ts";

/** The same gateway, without what it has logged so far. */
export function gatewayFromNow(gateway: Gateway): Gateway {
  let start = gateway.logMark();
  return {
    ...gateway,
    get pid() {
      return gateway.pid;
    },
    log: () => gateway.log().split("\n").slice(start).join("\n"),
    logMark: () => gateway.logMark() - start,
    waitForLog: (match, { from = 0, ...options } = {}) =>
      gateway.waitForLog(match, { ...options, from: start + from }),
    restart() {
      start = 0;
      return gateway.restart();
    },
  };
}

/**
 * The same Telegram, without earlier replies in direct chats. A group has only these bots by
 * default, since one that is not listening would get its messages during a later test.
 */
export function telegramFromNow(telegram: Telegram, bots: readonly string[]): Telegram {
  const directs = new Map<Chat, Chat>();
  return {
    ...telegram,
    group: (options) => telegram.group({ bots, ...options }),
    dm(person, bot) {
      const chat = telegram.dm(person, bot);
      const start = chat.replies().length;
      const view = directs.get(chat) ?? {
        ...chat,
        ...watchReplies(`chat ${chat.id}`, () => chat.replies().slice(start)),
      };
      directs.set(chat, view);
      return view;
    },
  };
}
