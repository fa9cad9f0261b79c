import { CommandError } from "../gate/command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Place } from "../model/place.ts";
import { LedgerError, type LedgerProblem, problemOf } from "../store/ledger/problem.ts";
import { openInMemory, openReader, type Reader, type Selection } from "../store/ledger/reader.ts";
import { ledgerPath } from "../store/ledger/schema.ts";
import type { OperatorContext } from "./context.ts";

/** Who will read an answer. */
interface Audience {
  /** How they run a subcommand: `/quiet` or `openclaw quiet`. */
  readonly prefix: string;
  readonly isOwner: boolean;
  /** Only an owner reads it: in the terminal, or in a direct chat. */
  readonly isPrivate: boolean;
  /** Makes chat text or a room id safe to show there. */
  quote(text: string): string;
}

/** One question to a gate, from a chat or the terminal. */
export interface ToolRequest {
  readonly runtime: GateRuntime;
  readonly ledger: Reader;
  /** Set when `ledger` is an empty stand-in for a file that cannot be read. */
  readonly ledgerProblem?: LedgerProblem;
  readonly selection: Selection;
  /** The selected rooms in words: `this room`, `all rooms`. */
  readonly where: string;
  readonly place?: Place;
  /** It was typed in an owner's direct chat and names no room, so `place` is that chat. */
  readonly isInOwnChat?: boolean;
  /** The room that was named from there. */
  readonly roomName?: string;
  readonly agent: string;
  readonly audience: Audience;
  readonly context: OperatorContext;
  readonly args: ToolArguments;
}

export interface ToolArguments {
  /** Decisions' numbers, as `why` shows them. */
  readonly ids?: readonly number[];
  /** Free words, as they were typed. */
  readonly words?: readonly string[];
  readonly apply?: boolean;
  /** "here" was typed. */
  readonly isHere?: boolean;
  readonly messageId?: string;
  /** Absent: any agent's. */
  readonly agent?: string;
  readonly limit?: number;
  readonly undo?: boolean;
  /** The flags and words that were given, for a tool's own `switches`. */
  readonly switches?: readonly string[];
  readonly out?: string;
  readonly yes?: boolean;
}

export interface Result {
  /** What `--json` prints. */
  readonly data: object;
  readonly lines: readonly string[];
  /** `fault`: the gate does not work as it should. `nothing`: there was nothing to act on. */
  readonly outcome?: "fault" | "nothing";
}

export type OpenedLedger = Pick<ToolRequest, "runtime" | "ledger" | "ledgerProblem">;

export function ledgerFileOf({ services, config }: GateRuntime): string | undefined {
  const isKept = services.host && config.ledger?.enabled !== false;
  return isKept ? ledgerPath(services.host.stateDir) : undefined;
}

/** For the commands that are of no use without a ledger. */
export function requireLedger({ runtime, ledgerProblem, audience }: ToolRequest): void {
  if (ledgerFileOf(runtime) === undefined) {
    throw new CommandError(
      "This gate keeps no record of what it decides. To start one, set ledger.enabled to true in its config.",
    );
  }
  if (ledgerProblem) {
    const fix = audience.isOwner
      ? ledgerProblem.fix
      : `An owner can run ${audience.prefix} doctor.`;
    throw new CommandError(`${ledgerProblem.detail} ${fix}`);
  }
}

/** Opens the ledger for one command. If the file fails, the command runs again on an empty one. */
export async function withLedger<Value>(
  runtime: GateRuntime,
  use: (opened: OpenedLedger) => Promise<Value>,
): Promise<Value> {
  async function attempt(ledger: Reader, ledgerProblem?: LedgerProblem): Promise<Value> {
    try {
      return await use({ runtime, ledger, ledgerProblem });
    } finally {
      await ledger.close();
    }
  }

  const path = ledgerFileOf(runtime);
  if (path === undefined) return attempt(await openInMemory());
  await runtime.services.ledger.flush?.();
  try {
    return await attempt(await openReader(path));
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    return attempt(await openInMemory(), problemOf(error, path));
  }
}
