import type { Situation } from "../model/history.ts";
import { withMessage, withOwnReply } from "./history.ts";
import type { History } from "../model/history.ts";
import type { Identity, Message, Sender } from "../model/message.ts";

const JUNO: Identity = { id: "juno", names: ["Juno", "@casa_helper_bot"] };
const PEOPLE: Readonly<Record<string, Sender>> = {
  Mara: { id: "101", name: "Mara Marsh", handle: "mara_m", isBot: false },
  Theo: { id: "U_THEO", name: "Theo Marsh", handle: "tmarsh", isBot: false },
  Otto: { id: "900", name: "Otto", handle: "otto_bot", isBot: true },
};

function senderNamed(name: string): Sender {
  return PEOPLE[name] ?? { id: `id-${name}`, name, isBot: false };
}

export interface TestChat {
  /** Adds a line, and returns it as the steps would have seen it. */
  say(name: string, text: string, extra?: Partial<Message>): Situation;
  /** Adds Juno's line, said to these people. */
  reply(text: string, ...to: readonly string[]): void;
  wait(seconds: number): void;
}

/** For tests: a family's chat as Juno sees it, with a line every `pace` seconds. */
export function testChat(pace = 12): TestChat {
  let history: History = [];
  let at = Date.UTC(2026, 0, 5, 9);
  return {
    say(name, text, extra) {
      at += pace * 1000;
      const message: Message = {
        at,
        text,
        place: { channel: "test", chat: "family" },
        agent: JUNO.id,
        sender: senderNamed(name),
        isDirect: false,
        isCommand: false,
        mention: "none",
        mentionRequired: false,
        ...extra,
      };
      const situation = { message, history, self: JUNO };
      history = withMessage(history, message, JUNO);
      return situation;
    },
    reply(text, ...to) {
      at += 3000;
      history = withOwnReply(
        history,
        { at, text, to: to.map((name) => senderNamed(name).id) },
        JUNO,
      );
    },
    wait(seconds) {
      at += seconds * 1000;
    },
  };
}
