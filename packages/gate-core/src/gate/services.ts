import type { Resumed } from "../conversation/events.ts";
import type { Decision, Usage } from "../model/decision.ts";
import type { Post, ReplyAddress } from "../model/conversation.ts";
import { type Log, silentLog } from "../model/log.ts";
import type { Classifier, ModelChoice } from "../providers/classifier.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import type { Outage } from "../pipeline/health.ts";
import type { LineReader } from "../reading/shared-reader.ts";
import { type Ledger, noLedger } from "../store/ledger/ledger.ts";
import { createRegistry, type Registry } from "../store/registry.ts";
import { memoryScopedState, type ScopedState } from "../store/scoped-state.ts";

/** What only a real host offers. */
export interface Host {
  /** This gate's own folder under the host's state directory. It may not exist yet. */
  readonly stateDir: string;
  /** The gateway's agents. The array stays the same object until something in it changes. */
  agents(): readonly Identity[];
  workspaceOf(agent: string): string;
  /** False when the message, or a part of it, could not be delivered. */
  send(address: ReplyAddress, text: string): Promise<boolean>;
  /** Like `send`. Nothing when it could not be delivered. */
  sendPost?(address: ReplyAddress, post: Post): Promise<{ readonly id?: string } | undefined>;
  /** The owners' direct chats, as far as they are sure to be that. Those on this room's channel come first. */
  ownerChats?(near?: { place: Place; sessionKey?: string }): readonly ReplyAddress[];
  hasButtons?(address: ReplyAddress): boolean;
  /** Replaces the text of a posted message. False where the channel cannot. */
  edit?(address: ReplyAddress, id: string, text: string): Promise<boolean>;
  /** The files and folders that hold the gateway's config, keys and state. */
  privatePaths?(): readonly string[];
  /** Loads a test of whether a word has the shape of a known kind of key, or is one of the gateway's. */
  keyCheck?(): Promise<(word: string) => boolean>;
  /** A held message's context with no text or name in it. The turn that it gets is on `call`. */
  withoutText?(context: string, call: Message): string;
  /** Like `tellAgent`, but in the session's own history, so that it outlasts a stop. */
  addToHistory?(note: { agent: string; sessionKey: string; text: string }): Promise<void>;
  /** Puts a note before the agent's next turn in a session. */
  tellAgent(note: { agent: string; sessionKey: string; text: string }): Promise<void>;
}

/** What a gate runs in: a gateway, a terminal, a replay or a test. */
export interface Surroundings {
  readonly log: Log;
  /** A replay's clock follows its file. */
  now(): number;
  /** The owner's, such as "Europe/Berlin". It follows the host's config. */
  timeZone(): string;
  readonly registry: Registry;
  readonly settings: ScopedState;
  readonly ledger: Ledger;
  /** Nothing in a replay without a model. */
  classifier(choice: ModelChoice): Classifier | undefined;
  /** A gate may test its classifier unasked. A trial's and a test's are scripted, and a replay tests its own. */
  readonly mayProbe?: boolean;
  /** Absent in a replay, where nothing may be stored, sent or started. */
  readonly host?: Host;
  /** Hands held messages back to the host, and settles with their turn. Absent in a replay. */
  readonly resume?: (contexts: readonly string[], resumed: Resumed) => Promise<void>;
  /** The agents of a replayed team. Where there is a host, it knows them. */
  readonly agents?: readonly Identity[];
  /** Replaces the built-in reader, in a test. */
  readonly reader?: LineReader;
  /** `replay --local`: the gate is to decide every line without a model. */
  readonly isLocal?: boolean;
  /** Set in a trial: the services of the gate that this one is a throw-away copy of. */
  readonly original?: Services;
}

/** What a gate is built from. */
export interface Services extends Surroundings {
  /** Records the final decision on a message that the gate held. `earlier` is its turn's. */
  record(message: Message, decision: Decision, earlier: Readonly<Record<string, Decision>>): void;
  /** Counts a classifier call that belongs to no message. */
  spend(usage: Usage): void;
  /** What is failing now. */
  outages(): readonly Outage[];
}

/** For a replay or a test: nothing is stored, logged or asked, unless the caller says otherwise. */
export function offlineServices(
  own: Pick<Surroundings, "now"> & Partial<Surroundings>,
): Surroundings {
  const stores = { registry: createRegistry(), settings: memoryScopedState(), ledger: noLedger };
  return { log: silentLog, classifier: () => undefined, timeZone: () => "UTC", ...stores, ...own };
}
