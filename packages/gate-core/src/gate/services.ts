import type { Log } from "../decision/log.ts";
import type { Classifier, ModelChoice } from "../providers/classifier.ts";
import type { Identity } from "../room/message.ts";
import type { Ledger } from "../state/ledger.ts";
import type { Registry } from "../state/registry.ts";
import type { ScopedState } from "../state/scoped-state.ts";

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

/** What only a real host offers. */
export interface Host {
  /** This gate's own folder under the host's state directory. It may not exist yet. */
  readonly stateDir: string;
  /** The gateway's agents. The array stays the same object until something in it changes. */
  agents(): readonly Identity[];
  workspaceOf(agent: string): string;
  /** False when the message could not be delivered. */
  send(address: ReplyAddress, text: string): Promise<boolean>;
  /** Puts a note before the agent's next turn in a session. */
  tellAgent(note: { agent: string; sessionKey: string; text: string }): Promise<void>;
}

/** What a gate is built from. */
export interface Services {
  readonly log: Log;
  /** A replay's clock follows its file. */
  now(): number;
  readonly registry: Registry;
  readonly settings: ScopedState;
  readonly ledger: Ledger;
  /** Nothing in a replay without a model. */
  classifier(choice: ModelChoice): Classifier | undefined;
  /** Absent in a replay, where the agent is alone and nothing may be stored, sent or started. */
  readonly host?: Host;
  /** Replaces the config's `whenUnsure` in every room: `replay --local`. */
  readonly whenUnsure?: "local";
}
