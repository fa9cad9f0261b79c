import { randomBytes } from "node:crypto";
import type { Person } from "../../cast.ts";
import { render, type Content } from "../stand-in.ts";

export type Member = Person | "agent";

/** Groups name their members by a private id, the LID. Older ones use the phone number. */
export type Addressing = "lid" | "pn";

/** Baileys' `WAMessage`, as far as text goes. */
export interface WireMessage {
  readonly key: { readonly id: string; readonly [field: string]: unknown };
  readonly message: object;
  readonly messageTimestamp: number;
  readonly pushName?: string;
}

function serialOf(who: Member): string {
  return String(who === "agent" ? 999 : who.id % 1000).padStart(3, "0");
}

/** From the range that the UK keeps for fiction, and without the plus. */
export function phoneOf(who: Member): string {
  return `447700900${who !== "agent" && who.isBot ? "888" : serialOf(who)}`;
}

export function jidOf(who: Member, addressing: Addressing): string {
  if (addressing === "pn") return `${phoneOf(who)}@s.whatsapp.net`;
  return `18273645509${who === "agent" ? "9999" : who.id}@lid`;
}

export function wireMessage(key: object, message: object, pushName?: string): WireMessage {
  const id = `3EB0${randomBytes(9).toString("hex").toUpperCase()}`;
  return {
    key: { ...key, id },
    message,
    messageTimestamp: Math.floor(Date.now() / 1000),
    pushName,
  };
}

/** A line as the app writes it. `quote` is the part of `ContextInfo` that makes it a reply. */
export function textMessage(content: Content, addressing: Addressing, quote?: object): object {
  const mentionedJid: string[] = [];
  let nonJidMentions: number | undefined;
  const text = render(content, {
    tag(who) {
      if (who === "role" || who === "agent_role") throw new Error("WhatsApp has no roles.");
      if (who === "everyone") {
        nonJidMentions = 1;
        return "@all";
      }
      const jid = jidOf(who, addressing);
      mentionedJid.push(jid);
      return `@${jid.slice(0, jid.indexOf("@"))}`;
    },
  });
  if (!quote && !nonJidMentions && mentionedJid.length === 0) return { conversation: text };
  return { extendedTextMessage: { text, contextInfo: { mentionedJid, nonJidMentions, ...quote } } };
}
