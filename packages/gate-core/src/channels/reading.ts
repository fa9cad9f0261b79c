import type { ThreadRoot } from "../model/message.ts";

/** What a profile can tell of one message. Whatever it leaves out is read in the general way. */
export interface Reading {
  /** The agent's own account on this channel. */
  readonly self?: { readonly ids?: readonly string[]; readonly names: readonly string[] };
  /** Whether it really tags the agent. The host's flag may also stand for a name or for `@here`. */
  readonly tagsAgent?: boolean;
  /** Without a tag or a name, the host's flag only says that the agent has written in this thread. */
  readonly isImplicit?: boolean;
  /** The other people and roles that it tags. Not a notice to everyone. */
  readonly tags?: readonly { readonly id?: string; readonly name?: string }[];
  /** Free of the channel's markup, with each tag written `@Name`. */
  readonly text?: string;
  readonly senderName?: string;
  readonly isBot?: boolean;
  /** It is the agent's own late message, which the host takes for somebody else's. */
  readonly isEcho?: boolean;
  /** The author of the message that it replies to. `null` where the host's reply is no real one. */
  readonly replyTo?: {
    readonly id?: string;
    readonly name?: string;
    readonly isAgent?: boolean;
  } | null;
  /** Only needed for a root that the gates did not see, as after a restart. */
  readonly root?: ThreadRoot;
  /** What could not be found out, if the message may therefore be a call. It then passes. */
  readonly missing?: string;
}

/** One account of a channel, as a plugin may reach it. No token passes through here. */
export interface ChannelAccount {
  readonly accountId: string;
  /** `channels.<id>`, with the account's own settings merged over it. */
  readonly config: Readonly<Record<string, unknown>>;
  /** The host's `commands` section. */
  readonly commands: unknown;
  /** What the channel's plugin has registered under this name while it runs. */
  runtimeContext(capability: string): unknown;
  /** These four ask the channel's plugin, and resolve to nothing if it has no such part. */
  self(): Promise<unknown>;
  probe(): Promise<unknown>;
  diagnostics(): Promise<unknown>;
  action(
    name: "role-info" | "member-info" | "read",
    params: Record<string, unknown>,
    /** The chat of the message at hand. A plugin lets its messages be read, and not any chat's. */
    currentChat?: string,
  ): Promise<unknown>;
  /** Keeps what `load` gives for some minutes. Nothing, with a warning, if it fails or is slow. */
  remember<Value>(key: string, load: () => Promise<Value>): Promise<Value | undefined>;
}

export interface ChannelSource extends ChannelAccount {
  /** The host's whole context. */
  readonly raw: unknown;
  /** What the agent is called so far, its configured name first. */
  readonly agentNames: readonly string[];
  /** The name of somebody who has written on this channel, by their id or handle. */
  nameOf(id: string): string | undefined;
}

/** A setting on the platform that keeps lines from the gates. */
export interface Trap {
  readonly problem: string;
  readonly fix: string;
}
