import type { Person } from "../cast.ts";
import type { Config } from "../support/merge.ts";
import type { Replies } from "../support/wait.ts";

/** What a chat service, or the host's plugin for it, can do. Only its absence skips a check. */
export type Capability =
  /** A person can write to the agent alone. */
  | "direct"
  /** A mention is more than a name in the text. */
  | "tags"
  /** Tags of other people are still there when a plugin gets the line. */
  | "others_tags"
  /** Other bots' lines are delivered, at least those that tag the agent. */
  | "other_bots"
  /** The agent has a role of its own that can be tagged. */
  | "agent_role"
  /** Roles or user groups of other people can be tagged. */
  | "roles"
  /** `@here`, `@room` and the like. */
  | "everyone"
  /** A line can reply to another one, without a thread. */
  | "replies"
  /** A thread grows from any line. */
  | "threads"
  /** The agent answers a post in that post's thread, so no thread grows from its answer. */
  | "answers_in_threads"
  /** A group has named topics, each a conversation of its own. */
  | "topics"
  /** A bot's line says that it is one. Elsewhere only a roster does. */
  | "bot_flag"
  /** An admin can post as the group. The stand-in then has an `anonymousAdmin`. */
  | "anonymous_admins"
  /** Slash commands that the client offers and sends apart from messages. */
  | "native_commands"
  /** The channel tells the host, or a plugin, what the agent is called. */
  | "own_name"
  /** A bot can put an emoji on a line. */
  | "reactions"
  /** A message of the agent can have buttons that a gate hears. */
  | "buttons"
  /** A gate can change a message that it has sent. */
  | "edits"
  /** The stand-in can date a line in the past. */
  | "dated_lines"
  /** The host can be set to show no typing cue before a plugin has had its say. */
  | "quiet_typing";

/** A part of a line. A stand-in writes each as the service's own client would. */
export type Piece =
  | string
  | { readonly tag: Person | "agent" | "agent_role" | "role" | "everyone" }
  | { readonly code: string }
  /** A bare address, which some services wrap in markup. */
  | { readonly link: string };

/** Plain text, which the stand-in escapes where the service does, or pieces joined as they are. */
export type Content = string | readonly Piece[];

export interface Posted {
  /** The service's id of the message, as the host reports it in `MessageSid`. Empty if it has none. */
  readonly id: string;
}

export interface AgentMessage extends Posted {
  /** As members read it. */
  readonly text: string;
  /** The id of the message that it visibly replies to. */
  readonly replyToId: string | undefined;
}

interface SayOptions {
  readonly replyTo?: Posted;
  /** Needs `dated_lines`. When it was written, in milliseconds since the epoch. */
  readonly at?: number;
}

/** A room, a direct chat, a thread or a topic. Its `replies` are the agent's messages right there. */
export interface Conversation extends Replies<AgentMessage> {
  /** Resolves once the service has the line, so that lines keep their order. */
  say(from: Person, content: Content, options?: SayOptions): Promise<Posted>;
  /** Needs `native_commands`. `line` is such as `/triage off`. Its answer is among the `replies`. */
  command?(from: Person, line: string): Promise<void>;
  /** Needs `buttons`. Throws if the message has no such button, or no longer. */
  press?(from: Person, message: Posted, label: string): void;
  /** Needs `edits`. How often the agent has changed this message. */
  edits?(message: Posted): number;
  /** How many typing cues and status lines the agent has shown here. */
  typing(): number;
  /** The agent's reactions that are still on a message here. */
  reactions(): readonly { readonly messageId: string; readonly emoji: string }[];
}

export interface Room extends Conversation {
  /** The service's id of the room. A gate's log has it, in any case, in its `room` field. */
  readonly id: string;
  /** Needs `threads`. The thread that grows from this line, a person's or the agent's. */
  thread?(root: Posted): Promise<Conversation>;
  /** Needs `topics`. A new topic, opened by this person. */
  topic?(opener: Person): Promise<Conversation>;
}

/** The name under which the agent's account shows on every stand-in. */
export const AGENT_NAME = "Juno";

/** A bot that is no agent of the gateway. Every room has it, with Mara, Theo and Ines. */
export const ottoBot = {
  id: 2001,
  name: "Otto",
  username: "otto_code_bot",
  isBot: true,
} as const satisfies Person;

/** The account of the gateway's second agent, where a stand-in has one. */
export const veraBot = {
  id: 9002,
  name: "Vera",
  username: "vera_money",
  isBot: true,
} as const satisfies Person;

export interface SecondAccount {
  /** For the channel's `accounts`: the first agent's as `default`, and Vera's as `vera`. */
  readonly accounts: Config;
  isConnected(): boolean;
  /** A fresh room that has both. Its own `replies` are the first agent's. */
  room(): Promise<Room & { readonly vera: Replies<AgentMessage> }>;
}

/** A chat service on loopback, with one account for the gateway's first agent. */
export interface StandIn {
  /** The host's id of the channel, which is also that of its plugin. */
  readonly channel: string;
  /** The official plugin, such as `npm:@openclaw/slack@2026.9.6`. None if the host bundles it. */
  readonly plugin?: string;
  readonly capabilities: readonly Capability[];
  /** Merged into the host's config. It lets every line of every room and direct chat in, bots' too. */
  readonly config: Config;
  readonly env?: Readonly<Record<string, string>>;
  /** Whom the service shows as the sender when an admin posts as the group, if it has that. */
  readonly anonymousAdmin?: Person;
  /** The host's id of this person, without the channel: for owner lists and rosters. */
  senderId(person: Person): string;
  /** Whether the gateway whose log this is would now receive a line. */
  isConnected(log: readonly string[]): boolean | Promise<boolean>;
  /** A fresh room. */
  room(): Promise<Room>;
  readonly secondAccount?: SecondAccount;
  /** Needs `direct`. This person's chat with the agent. */
  direct?(person: Person): Promise<Conversation>;
  /** Has the platform report a setting that keeps lines from the bot. Returns words of the fix. */
  misconfigure?(): string;
  stop(): Promise<void>;
}

/** Writes a line, given the service's spelling of each kind of piece. */
export function render(
  content: Content,
  spell: {
    readonly tag: (who: Extract<Piece, { tag: unknown }>["tag"]) => string;
    readonly text?: (text: string) => string;
    readonly code?: (code: string) => string;
    readonly link?: (url: string) => string;
  },
): string {
  const { tag, text = String, code = (each) => `\`${text(each)}\``, link = text } = spell;
  return [content]
    .flat()
    .map((piece) => {
      if (typeof piece === "string") return text(piece);
      if ("tag" in piece) return tag(piece.tag);
      return "code" in piece ? code(piece.code) : link(piece.link);
    })
    .join("");
}
