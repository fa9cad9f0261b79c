import * as z from "zod";
import type { Person } from "../../cast.ts";
import type { Conversation } from "../stand-in.ts";
import { createTimelines } from "../timeline.ts";
import { jidOf, textMessage, wireMessage } from "./wire.ts";
import type { Addressing, Member, WireMessage } from "./wire.ts";

const keyed = z.object({ key: z.object({ id: z.string() }) });

/** Baileys' `AnyMessageContent` and the options beside it. */
const outgoing = z.object({
  text: z.string().optional(),
  caption: z.string().optional(),
  react: keyed.extend({ text: z.string() }).optional(),
});
const sendOptions = z.object({ quoted: keyed.optional() }).nullish();

/** A group or a direct chat: what people do in it, and what the agent's socket does. */
export interface Chat {
  readonly conversation: Conversation;
  sendMessage(content: unknown, options: unknown): WireMessage;
  showTyping(): void;
}

export function openChat(
  jid: string,
  addressing: Addressing,
  deliver: (message: WireMessage) => void,
): Chat {
  const lines = new Map<string, { author: Member; message: object }>();
  const timeline = createTimelines("WhatsApp")(jid);

  function keyOf(from: Person): object {
    const other = jidOf(from, addressing === "lid" ? "pn" : "lid");
    const sender = jid.endsWith("@g.us")
      ? { participant: jidOf(from, addressing), participantAlt: other }
      : { remoteJidAlt: other };
    return { remoteJid: jid, fromMe: false, addressingMode: addressing, ...sender };
  }

  function quoteOf(stanzaId: string): object {
    const line = lines.get(stanzaId);
    if (!line) throw new Error(`${jid} has no message ${stanzaId}.`);
    return { stanzaId, participant: jidOf(line.author, addressing), quotedMessage: line.message };
  }

  return {
    conversation: {
      ...timeline.seen,
      say(from, content, { replyTo, at } = {}) {
        const message = textMessage(content, addressing, replyTo && quoteOf(replyTo.id));
        const sent = wireMessage(keyOf(from), message, from.name);
        lines.set(sent.key.id, { author: from, message });
        deliver(at ? { ...sent, messageTimestamp: Math.floor(at / 1000) } : sent);
        return Promise.resolve({ id: sent.key.id });
      },
    },
    sendMessage(content, options) {
      const { react, caption = "", text = caption } = outgoing.parse(content);
      const message = react ? { reactionMessage: react } : { extendedTextMessage: { text } };
      const sent = wireMessage({ remoteJid: jid, fromMe: true }, message);
      if (react?.text) {
        timeline.reactions.set(react.key.id, { messageId: react.key.id, emoji: react.text });
      } else if (react) {
        timeline.reactions.delete(react.key.id);
      } else {
        const { id } = sent.key;
        lines.set(id, { author: "agent", message });
        timeline.messages.push({ id, text, replyToId: sendOptions.parse(options)?.quoted?.key.id });
      }
      return sent;
    },
    showTyping: () => timeline.noteTyping(),
  };
}
