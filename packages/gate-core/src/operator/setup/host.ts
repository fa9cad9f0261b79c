import type { HostConfig } from "../../channels/room-config/open-room.ts";
import type { Gate, GateConfig } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import type { ConfigChange } from "../../model/config-change.ts";
import type { Identity } from "../../model/message.ts";
import type { Place } from "../../model/place.ts";
import type { OperatorContext } from "../context.ts";

/** Whether the gateway runs on what was saved. `unknown`: none could be asked. */
export type Uptake = "live" | "stale" | "unknown";

/** The host's config file, as it was at one moment. */
export interface ConfigFile extends HostConfig {
  readonly path: string;
  /** The host rewrites the file without them. */
  readonly hasComments: boolean;
  /** Why these changes cannot be made safely, with the next step. */
  obstacle(changes: readonly ConfigChange[]): string | undefined;
  /**
   * It fails if the file has changed since it was read. Where the plugins' part must be saved apart
   * from the channels', `first` goes first.
   */
  write(changes: readonly ConfigChange[], first: "plugins" | "channels"): Promise<Uptake>;
}

export interface KnownGroup {
  readonly place: Place;
  readonly name?: string;
  /** The id of its server or team. */
  readonly space?: string;
  /** An owner's `/activation mention` holds there, which overrules the config. */
  readonly isSetToMentions?: boolean;
}

export interface KnownPerson {
  readonly channel: string;
  readonly id: string;
  readonly name?: string;
  /** How the host knows them, the surest sign of an owner first. */
  readonly signs: readonly string[];
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
}

/** Each question rejects when the operator breaks off. */
export interface Prompter {
  select<Value>(question: { message: string; options: Choice<Value>[] }): Promise<Value>;
  multiselect<Value>(question: { message: string; options: Choice<Value>[] }): Promise<Value[]>;
  text(question: {
    message: string;
    initialValue?: string;
    validate?: (typed: string) => string | undefined;
  }): Promise<string>;
  confirm(question: { message: string; initialValue?: boolean }): Promise<boolean>;
}

/** All that `setup` needs of the host and the terminal. */
export interface SetupHost extends OperatorContext {
  readonly gate: Gate;
  /** The gate's own folder. */
  readonly stateDir: string;
  /** The first is the one whose classifier is tested. */
  readonly agents: readonly Identity[];
  workspaceOf(agent: string): string;
  /** The Control UI can run a plugin's own page, if the operator allows that. */
  readonly hasCustomUi?: boolean;
  /** Absent where nobody is at a terminal. */
  readonly prompter?: Prompter;
  print(lines: readonly string[]): void;
  readConfig(): Promise<ConfigFile>;
  /** The groups in which the agent has been, the latest first. */
  groups(): Promise<readonly KnownGroup[]>;
  /** The people whom the host knows, the likeliest owner first. */
  people(): Promise<readonly KnownPerson[]>;
  /** Runs `use` on the gate as it would be with this config of its own. */
  withGate<Value>(
    config: GateConfig,
    use: (runtime: GateRuntime) => Promise<Value>,
  ): Promise<Value>;
}
