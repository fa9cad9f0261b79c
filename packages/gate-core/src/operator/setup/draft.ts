import { isDeepStrictEqual } from "node:util";
import type { HostConfig } from "../../channels/room-config/open-room.ts";
import type { Gate, GateConfig } from "../../gate/gate.ts";
import { parseConfig } from "../../gate/runtime.ts";
import type { Proposal } from "../../gate/setup.ts";
import {
  type ConfigChange,
  type ConfigPath,
  type ConfigTree,
  valueAt,
  withChanges,
} from "../../model/config-change.ts";

export function gateConfigPath({ id }: Gate): ConfigPath {
  return ["plugins", "entries", id, "config"];
}

/** The host's config with the changes proposed so far, so that each builds on those before it. */
export class Draft implements HostConfig {
  readonly changes: ConfigChange[] = [];
  readonly notes: string[] = [];
  written: ConfigTree;
  running: ConfigTree;
  readonly #gate: Gate;

  constructor(gate: Gate, config: HostConfig) {
    this.#gate = gate;
    this.written = config.written;
    this.running = config.running;
  }

  /** Leaves out a change that would alter nothing. */
  add(...changes: readonly ConfigChange[]): void {
    for (const change of changes) {
      if (isDeepStrictEqual(valueAt(this.written, change.path), change.value)) continue;
      this.changes.push(change);
      this.written = withChanges(this.written, [change]);
      this.running = withChanges(this.running, [change]);
    }
  }

  addToGate({ changes, notes = [] }: Proposal): void {
    const base = gateConfigPath(this.#gate);
    this.add(...changes.map((change) => ({ ...change, path: [...base, ...change.path] })));
    this.notes.push(...notes);
  }

  /** Throws if the gate would not accept it. */
  gateConfig(): GateConfig {
    return parseConfig(this.#gate, valueAt(this.running, gateConfigPath(this.#gate)));
  }
}
