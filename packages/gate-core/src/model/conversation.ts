/** Where a late message goes. Plain data, so that it can be stored. */
export interface ReplyAddress {
  readonly channel: string;
  readonly to: string;
  readonly accountId?: string;
  readonly threadId?: string | number;
}

/** The host's side of one inbound message, valid while the gate holds that message. */
export interface Conversation {
  isOwner(): boolean;
  /** The message's text before it was clipped. */
  wholeText(): string;
  /** Absent where late messages cannot or may not be sent. */
  readonly address?: ReplyAddress;
  /** Answers at once. False when the host did not take the text. */
  reply(text: string): boolean;
}
