import type { Person } from "../cast.ts";

/** The parts of the Bot API's types (https://core.telegram.org/bots/api) that the stand-in fills. */
export interface WireChat {
  readonly id: number;
  readonly type: "private" | "supergroup";
  readonly title?: string;
  readonly first_name?: string;
  readonly is_forum?: boolean;
}

interface WireUser {
  readonly id: number;
  readonly is_bot: boolean;
  readonly first_name: string;
  readonly username: string | undefined;
}

export interface TelegramMessage {
  readonly message_id: number;
  readonly date: number;
  readonly chat: WireChat;
  readonly from: WireUser;
  readonly message_thread_id?: number;
  readonly text?: string;
  readonly [field: string]: unknown;
}

interface Entity {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
}

/** Stands for each admin who posts as the group. Their messages also have `sender_chat`. */
export const anonymousAdmin = {
  id: 1_087_968_824,
  name: "Group",
  username: "GroupAnonymousBot",
  isBot: true,
} as const satisfies Person;

export function wireUser(person: Person): WireUser {
  return {
    id: person.id,
    is_bot: person.isBot ?? false,
    first_name: person.name,
    username: person.username,
  };
}

/** A link comes first, so that a tag or a slash inside one is not marked. */
const ENTITY =
  /(?<url>https?:\/\/\S+)|(?<![\p{L}\p{N}_/])(?:(?<mention>@\w{3,32})|\/\w{1,64}(?:@\w{3,32})?(?![\w/]))/gu;

/** Marks links, tags and commands as Telegram's server does. Offsets count UTF-16 units. */
export function findEntities(text: string): Entity[] {
  return Array.from(text.matchAll(ENTITY), (found) => ({
    type: ["url", "mention"].find((type) => found.groups?.[type]) ?? "bot_command",
    offset: found.index,
    length: found[0].length,
  }));
}

export function textFields(text: string, field: "text" | "caption" = "text"): object {
  const entities = findEntities(text);
  const entitiesField = field === "text" ? "entities" : "caption_entities";
  return { [field]: text, ...(entities.length > 0 && { [entitiesField]: entities }) };
}
