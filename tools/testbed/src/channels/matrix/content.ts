import type { Person } from "../../cast.ts";
import { AGENT_NAME, render, type Content, type Piece } from "../stand-in.ts";
import { SERVER_NAME } from "./synapse.ts";

/** Not the agent's name, so that a gate has to learn that from the room. */
export const AGENT_USERNAME = "casa_helper";

export function usernameOf(person: Person): string {
  return person.username ?? person.name.toLowerCase();
}

export function userIdOf(who: Person | "agent"): string {
  return `@${who === "agent" ? AGENT_USERNAME : usernameOf(who)}:${SERVER_NAME}`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

type Tagged = Extract<Piece, { tag: unknown }>["tag"];

function pillOf(who: Tagged): { label: string; userId?: string } {
  if (who === "role" || who === "agent_role") throw new Error("Matrix has no roles.");
  if (who === "everyone") return { label: "@room" };
  return { label: who === "agent" ? AGENT_NAME : who.name, userId: userIdOf(who) };
}

/** A line as Element writes it. A reply also mentions the author of what it replies to. */
export function messageContent(from: Person, content: Content, repliesTo?: string): object {
  const pieces = [content].flat().filter((piece) => typeof piece !== "string");
  const pills = pieces.flatMap((piece) => ("tag" in piece ? [pillOf(piece.tag)] : []));
  const userIds = new Set([...pills.map(({ userId }) => userId), repliesTo].filter(Boolean));
  userIds.delete(userIdOf(from));

  const body = render(content, { tag: (who) => pillOf(who).label });
  const html = render(content, {
    text: escapeHtml,
    code: (code) => `<code>${escapeHtml(code)}</code>`,
    tag(who) {
      const { label, userId } = pillOf(who);
      return userId ? `<a href="https://matrix.to/#/${userId}">${escapeHtml(label)}</a>` : label;
    },
  });
  return {
    msgtype: from.isBot ? "m.notice" : "m.text",
    body,
    ...(html !== escapeHtml(body) && { format: "org.matrix.custom.html", formatted_body: html }),
    "m.mentions": {
      ...(userIds.size > 0 && { user_ids: [...userIds] }),
      ...(pills.some(({ userId }) => userId === undefined) && { room: true }),
    },
  };
}
