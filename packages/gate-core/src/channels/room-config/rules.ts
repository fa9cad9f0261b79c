import type { ConfigTree } from "../../model/config-change.ts";

/** How a channel's config treats its map of rooms, as that channel's own source has it. */
export interface RoomRules {
  /** The map's key, and then any older name of it. */
  readonly map: readonly [string, ...string[]];
  /** The map lies in an entry of this outer map, for a server or a team. */
  readonly within?: string;
  /** What a room's id looks like. */
  readonly id: RegExp;
  /** What a person's id looks like, where that is strict. */
  readonly personId?: RegExp;
  /** When the map shuts out unlisted rooms: as soon as it has an entry, or by `groupPolicy`. */
  readonly limits: "once-filled" | "by-policy" | "never";
  /** Under an allowlist policy, an empty map lets the listed senders talk in any room. */
  readonly emptyAdmitsSenders?: true;
  /** Under an allowlist policy that lists no sender, a room's own entry admits all its members. */
  readonly entryAdmitsMembers?: true;
  /** A list that admits rooms beside their own entries. `*` in the map then admits none. */
  readonly roomList?: string;
  /** The lists of who may talk in every room. */
  readonly senderLists: readonly string[];
  /** A room's entry takes each missing field from `*`. Elsewhere it replaces `*` whole. */
  readonly inheritsWildcard?: true;
  readonly ignoresCase?: true;
  /** A key may be a room's name. An entry by id would then hide that one and its limits. */
  readonly hasNamedKeys?: true;
  /** The map of a group's topics, within its entry. */
  readonly topics?: string;
  /** An account's map is laid over the channel's. Elsewhere it replaces it. */
  readonly mergesAccountMap?: true;
  /** Every account starts from the settings of the one named `default`. */
  readonly sharesDefaultAccount?: true;
  /** Whether a room with this entry needs no tag, where `requireMention` alone does not say. */
  needsNoTag?(entry: ConfigTree, settings: ConfigTree): boolean;
  /** More for the room's entry, given the settings in force there. */
  alsoSet?(settings: ConfigTree): ConfigTree;
  /** A setting of the channel that no room can overrule, and what to do about it. */
  obstacle?(settings: ConfigTree): string | undefined;
}

const GROUPS = { map: ["groups"], senderLists: ["groupAllowFrom", "allowFrom"] } as const;

const RULES: Readonly<Record<string, RoomRules>> = {
  telegram: {
    ...GROUPS,
    id: /^-\d+$/u,
    personId: /^\d+$/u,
    limits: "once-filled",
    entryAdmitsMembers: true,
    topics: "topics",
  },
  whatsapp: {
    ...GROUPS,
    id: /^[\d-]+@g\.us$/u,
    limits: "once-filled",
    emptyAdmitsSenders: true,
    inheritsWildcard: true,
    sharesDefaultAccount: true,
  },
  discord: {
    map: ["channels"],
    within: "guilds",
    id: /^\d+$/u,
    personId: /^\d+$/u,
    limits: "once-filled",
    senderLists: ["users", "roles"],
    hasNamedKeys: true,
  },
  msteams: {
    ...GROUPS,
    map: ["channels"],
    within: "teams",
    id: /^19:\S+$/u,
    limits: "once-filled",
    emptyAdmitsSenders: true,
    ignoresCase: true,
    hasNamedKeys: true,
    // With no mention required, replies would leave their threads.
    alsoSet: ({ replyStyle }) => (replyStyle === undefined ? { replyStyle: "thread" } : {}),
  },
  slack: {
    map: ["channels"],
    id: /^(?:team:\w+:)?(?:channel:)?[cg][a-z]*\d[a-z\d]*$/iu,
    limits: "by-policy",
    senderLists: [],
    inheritsWildcard: true,
    ignoresCase: true,
    hasNamedKeys: true,
  },
  matrix: {
    map: ["groups", "rooms"],
    id: /^!\S+$/u,
    limits: "by-policy",
    senderLists: ["groupAllowFrom"],
    hasNamedKeys: true,
    mergesAccountMap: true,
    needsNoTag: ({ autoReply, requireMention }) => Boolean(autoReply ?? requireMention === false),
    alsoSet: ({ autoReply }) => (autoReply === false ? { autoReply: true } : {}),
  },
  feishu: {
    ...GROUPS,
    id: /^oc_\w+$/u,
    limits: "by-policy",
    roomList: "groupAllowFrom",
    senderLists: ["groupSenderAllowFrom"],
    ignoresCase: true,
  },
  irc: {
    ...GROUPS,
    id: /^[#&]\S+$/u,
    limits: "by-policy",
    senderLists: ["groupAllowFrom"],
    ignoresCase: true,
  },
  signal: { ...GROUPS, id: /^[\w+/-]{20,}=*$/u, limits: "never", inheritsWildcard: true },
  mattermost: {
    ...GROUPS,
    id: /^[a-z\d]{26}$/u,
    limits: "never",
    inheritsWildcard: true,
    needsNoTag: (entry, { chatmode, requireMention }) =>
      (entry.requireMention ?? (chatmode ? chatmode !== "onmessage" : requireMention)) === false,
    obstacle: ({ chatmode }) =>
      chatmode === "onchar"
        ? 'chatmode is "onchar", which drops every line without a prefix. Change it to "oncall".'
        : undefined,
  },
};

export function roomRulesOf(channel: string): RoomRules | undefined {
  return Object.hasOwn(RULES, channel) ? RULES[channel] : undefined;
}
