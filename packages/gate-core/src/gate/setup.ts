import type { ConfigChange, ConfigPath, ConfigTree } from "../model/config-change.ts";
import type { Identity } from "../model/message.ts";
import type { Place } from "../model/place.ts";

/** Changes to a gate's own config. Their paths start within it. */
export interface Proposal {
  readonly changes: readonly ConfigChange[];
  /** What setup cannot do for the operator, each with the next step. */
  readonly notes?: readonly string[];
}

interface Preset {
  readonly settings: ConfigTree;
  /** What setup asks where the flag is not given. */
  readonly question: string;
  /** What the settings do, in a sentence. */
  readonly effect: string;
}

/** What a gate may use to make its proposal. */
export interface SetupAids {
  readonly agents: readonly Identity[];
  workspaceOf(agent: string): string;
  /** Lets the operator change a text. With nobody at a terminal, the proposal stands. */
  ask(question: string, proposal: string): Promise<string>;
}

/** What `setup` must know of a gate. Without it, setup still opens rooms and names an owner. */
export interface GateSetup<Config> {
  /** The key that names its classifier. */
  readonly modelKey?: ConfigPath;
  /** Keys that would change the meaning of a whole `provider/model` there. */
  readonly keysOutdatedByModel?: readonly ConfigPath[];
  /** Settings that go together, each set by its flag of `setup`. */
  readonly presets?: Readonly<Record<string, Preset>>;
  /** What every set-up needs, whichever rooms are chosen. */
  prepare?(config: Config, aids: SetupAids): Proposal | Promise<Proposal>;
  /** What puts the gate to work in one room. */
  enforceIn?(config: Config, room: { place: Place; label: string }): Proposal;
  /** What to do in the room to see it work, given the words that call the agent. */
  tryIt?(call: string): readonly string[];
}
