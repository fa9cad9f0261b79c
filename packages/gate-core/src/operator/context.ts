import type { Trap } from "../channels/reading.ts";
import type { Eraser } from "../conversation/peers.ts";

/** What the doctor needs to know of a channel that has groups. */
export interface ChannelSettings {
  readonly id: string;
  /** Some group of this channel is set to deliver lines that mention nobody. */
  readonly deliversUnmentioned: boolean;
  /** The setting that lifts mention gating. */
  readonly mentionSetting: string;
  /** The settings that keep single accounts or rooms to mentions. */
  readonly gatedParts?: readonly string[];
  /** The agent may end a group turn without a reply. */
  readonly allowsSilence: boolean;
  /** The setting that puts a receipt mark on every group line, if one does. */
  readonly marksEveryLine?: string;
}

/** The host's config as plain data. It holds no secret. */
export interface HostSettings {
  readonly channels: readonly ChannelSettings[];
  readonly hasOwner: boolean;
  /** Unmentioned lines are quiet room events for this agent. */
  readonly usesRoomEvents: boolean;
  readonly enabledPlugins: readonly string[];
  /** The folders of other plugins that have this plugin's id. The host loads only one of them. */
  readonly namesakes: readonly string[];
}

export interface AccountTraps {
  readonly channel: string;
  readonly accountId: string;
  /** Absent if the platform could not be asked. */
  readonly traps?: readonly Trap[];
}

export interface OperatorContext {
  /** In a terminal that no gateway answers: the other gates that have stored anything, by their ids. */
  otherErasers?(): Promise<ReadonlyMap<string, Eraser>>;
  /** Asks the platforms. Nothing if no gateway runs. */
  traps?(): Promise<readonly AccountTraps[] | undefined>;
  /** Read anew at each call, as the config may have changed. */
  settings(agent: string): Promise<HostSettings>;
}
