import type { Finding } from "../model/decision.ts";

/** A decision as the ledger has it. */
export interface PastDecision extends Finding<string> {
  readonly id: number;
  readonly at: Date;
  readonly room: string;
  readonly agent: string;
  readonly messageId?: string;
  readonly text?: string;
}

/** A room's setting, as `set` takes it. */
export interface Setting {
  readonly key: string;
  readonly value: string;
  /** The key is a subcommand of its own, and none of `set`'s. */
  readonly isCommand?: true;
}
