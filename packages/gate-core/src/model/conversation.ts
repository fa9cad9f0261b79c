import type { Place } from "./place.ts";

/** Where a late message goes. Plain data, so that it can be stored. */
export interface ReplyAddress {
  readonly channel: string;
  readonly to: string;
  readonly accountId?: string;
  readonly threadId?: string | number;
}

/** A late message that is more than text. */
export interface Post {
  readonly text: string;
  /** A press runs the gate's own command, as whoever pressed. Channels without buttons leave them out. */
  readonly buttons?: readonly { readonly label: string; readonly command: string }[];
  /** Where the buttons' commands run. Without it, none is shown. */
  readonly room?: { readonly agent: string; readonly place: Place; readonly sessionKey?: string };
  readonly file?: { readonly name: string; readonly text: string };
}

/** A file that came with a message, where the host has put it. */
export interface Attachment {
  readonly path: string;
  readonly type?: string;
  readonly name?: string;
}

/** The host's side of one inbound message, valid while the gate holds that message. */
export interface Conversation {
  isOwner(): boolean;
  /** The message's text before it was clipped. */
  wholeText(): string;
  /** The message that it replies to, or the part of it that its sender picked. */
  readonly quoted?: { readonly name?: string; readonly text: string };
  readonly attachments?: readonly Attachment[];
  /** Absent where late messages cannot or may not be sent. */
  readonly address?: ReplyAddress;
  /** Answers at once. False when the host did not take the text. */
  reply(text: string): boolean;
}
