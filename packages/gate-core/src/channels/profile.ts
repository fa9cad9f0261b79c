import type { Place } from "../model/place.ts";
import type { InboundContext, Whereabouts } from "./context.ts";
import type { ChannelAccount, ChannelSource, Reading, Trap } from "./reading.ts";

/** All that differs between channels. A profile states only where it departs from `GENERAL`. */
export interface ChannelProfile {
  /** The key under `channels.<id>` that lifts mention gating. Absent where it has no groups. */
  readonly mentionSetting?: string;
  /** Its groups deliver unmentioned lines unless the config says otherwise. */
  readonly isOpenByDefault?: (config: {
    readonly groupPolicy?: string;
    readonly chatmode?: string;
  }) => boolean;
  /** It reacts to a message on receipt: with a default emoji, or only with one that is configured. */
  readonly receipt?: "default" | "configured";
  /** It shows "typing" before any gate runs, whatever `typingMode` says. */
  readonly typesBeforeGates?: boolean;
  /** What to change on the platform when only mentions arrive. */
  readonly deliveryFix: string;
  /** Matches a group's address where the host does not mark it as one. */
  readonly groupAddress?: RegExp;
  /** A thread is a chat with an id of its own. */
  readonly hasThreadChats?: boolean;
  /** The host may report the agent's bare name as a mention. */
  readonly hasNamePatterns: boolean;
  /** What stands for an attachment with no words. The first group is its kind. */
  readonly mediaPlaceholder: RegExp;
  /** Each photo of an album arrives as a message of its own. */
  readonly splitsAlbums?: boolean;
  readonly takesLateMessages: boolean;
  /** It can post no file, only a link to one. */
  readonly lacksFiles?: boolean;
  /** A late message may have buttons, and may be edited. */
  readonly hasButtons?: boolean;
  readonly hasEdits?: boolean;
  /** Its plugin fails on a reply that another plugin gives in the hook, so that goes as a late one. */
  readonly repliesLate?: boolean;
  /** An answer goes under the first message of a chain of replies, though the host names no thread. */
  readonly answersUnderRoot?: boolean;
  /** It has no reply but a post in a thread, so a late answer goes where a prompt one would. */
  readonly repliesAreThreads?: boolean;
  /** What its `react` action needs beyond the usual. `false` where a bot may not react. */
  readonly reaction?: false | ((emoji: string, authorId: string) => Record<string, unknown>);
  /** The ids under which people post anonymously. Such a sender is no bot, and never an owner. */
  readonly anonymousSenders?: readonly string[];
  /** The address that opens one of its messages. `space` is its server, where it has those. */
  readonly linkTo?: (place: Place, id: string, space: string | undefined) => string | undefined;
  /** Corrects where a message, a command or a reply is, if its address does not name the chat. */
  readonly locate?: (where: Whereabouts) => Whereabouts;
  /** Finds out what the host's context leaves out or blurs. */
  readonly read?: (context: InboundContext, source: ChannelSource) => Reading | Promise<Reading>;
  /** Asks the platform about its own settings, for the doctor. */
  readonly traps?: (account: ChannelAccount) => Promise<readonly Trap[]>;
}

/** No wildcard: these maps are allowlists too. */
export const IN_GROUPS = "groups.<id>.requireMention";

export const GENERAL: ChannelProfile = {
  deliveryFix: "Let the bot read every message in the platform's settings.",
  hasNamePatterns: true,
  mediaPlaceholder: /^<media:(\w+)>(?: \(\d+ \w+\))?$/u,
  takesLateMessages: true,
};
