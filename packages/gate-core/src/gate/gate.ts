import * as z from "zod";
import type { Deciding } from "../conversation/options.ts";
import { type Decision, type Mode, modeSetting } from "../model/decision.ts";
import type { Erasure } from "../model/erasure.ts";
import type { GateKindName } from "../model/gate-kind.ts";
import type { Situation } from "../model/history.ts";
import type { Classifier } from "../providers/classifier.ts";
import type { Identity, Message } from "../model/message.ts";
import type { ReasonEntry } from "../model/reasons.ts";
import type { Place } from "../model/place.ts";
import { type LedgerConfig, ledgerConfig } from "../store/ledger/config.ts";
import type { ChatCommand, CommandCopy } from "./command.ts";
import type { PastDecision, Setting } from "./past-decision.ts";
import type { Services } from "./services.ts";
import type { GateSetup } from "./setup.ts";

/** The config keys that core reads itself. */
export interface GateConfig {
  readonly mode?: Mode;
  readonly ledger?: LedgerConfig;
}

/** A gate, with no knowledge of the host. `gatePlugin` makes a plugin of it; `replay` runs it on a file. */
export interface Gate<Config extends GateConfig = GateConfig, Reason extends string = string> {
  /** The plugin id, which is also its key in the host's config. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** `quiet` gives `/quiet` in chat and `openclaw quiet` in the terminal. */
  readonly command: string;
  /** The name in the terminal, where the host has a command of its own called `command`. */
  readonly terminalCommand?: string;
  /** Higher runs first, and a claim ends the message. */
  readonly priority: number;
  readonly config: z.ZodType<Config>;
  /** Its own reasons, each with the words that `why` shows. */
  readonly reasons?: Readonly<Record<Reason, string | ReasonEntry>>;
  /** A `filter`, the default, says `speak` or `skip`; a `delegator` says `delegate` or `native`. */
  readonly kind?: GateKindName;
  /** The id of a plugin that this one replaces, and that should not run beside it. */
  readonly replaces?: string;
  readonly setup?: GateSetup<NoInfer<Config>>;
  /** For a gate that serves a team: the agents that `replay` plays, given those in the host's config. */
  teamIn?(config: Config, agents: readonly Identity[]): readonly Identity[];
  /** Must start nothing: the terminal and `replay` call it too. */
  create(config: Config, services: Services): GateLogic<NoInfer<Reason>>;
}

/** One finding of the doctor. */
export interface Check {
  readonly name: string;
  readonly status: "ok" | "warn" | "fail";
  readonly detail: string;
  /** On a check that is `ok`, it is an optional change. */
  readonly fix?: string;
  /** For somebody who is no engineer, where `detail` is technical. */
  readonly summary?: string;
  /** The one next step for them, where `fix` is technical or offers several. */
  readonly step?: string;
}

/** How `set` reads and shows one key of a room. */
export interface TypedKey {
  /** Follows "It takes" in an error. */
  readonly takes: string;
  readonly alias?: string;
  /** The value for the schema to check, or `null` to switch the key off. */
  read?(typed: string): unknown;
  write?(value: unknown): string;
}

/** What a gate adds to status, the doctor and the other commands. */
interface Reporting {
  /** The mode that the config gives a place, where it is more than `config.mode`. */
  modeAt?(place: Place): Mode;
  readonly classifier?: Classifier;
  /** The operator has chosen how it decides where no model can be asked, so having none is no fault. */
  readonly decidesWithoutModel?: boolean;
  /** The room ids in its config, for the doctor to find those that match nothing. */
  readonly roomIds?: readonly string[];
  /** The setting that `calibrate` suggests a value for, which is a score times `scale`. */
  readonly threshold?: {
    readonly setting: string;
    readonly scale: number;
    /** Its key under `rooms`. */ readonly roomKey?: string;
  };
  /** The keys of an entry under `rooms`, which `set` changes, and their values at a place. */
  readonly roomKeys?: {
    readonly schema: z.ZodObject;
    /** For the keys that take more than a switch, a number or a word. */
    readonly typed?: Readonly<Record<string, TypedKey>>;
    at(place: Place): Readonly<Record<string, unknown>>;
  };
  /** The settings to try on a line that was decided wrongly, the narrowest first. */
  settingsToTry?(line: Situation, decision: Decision): readonly Setting[];
  /** An owner has marked a decision wrong, or taken that back. Returns what follows from it, if anything. */
  marked?(decision: PastDecision, isWrong: boolean): string | undefined;
  /** Carries out one of its commands in a replay, if it bears on later verdicts. */
  replayCommand?(args: string, message: Message, last: PastDecision | undefined): void;
  /** Extra lines for status. */
  describe?(place: Place | undefined): readonly string[];
  /** Technical lines, for `status details`. */
  details?(): readonly string[];
  checks?(agent: string): Promise<readonly Check[]>;
  /** More subcommands. One named like a built-in replaces it; `on` replaces `shadow` too. */
  readonly commands?: Readonly<Record<string, ChatCommand>>;
  /** True where another agent of the gateway has this command too, and answers it for all. */
  isAnswered?(command: CommandCopy): boolean;
}

/** For a gate that does work of its own. */
interface Work {
  /** Somebody sent one of the host's own stop words, which never reach a step. */
  aborted?(by: { place: Place; senderId?: string; isOwner: boolean; repliedText?: string }): void;
  /** The host has posted this text there, for an agent or for a gate. */
  posted?(place: Place, text: string, messageId?: string): void;
  /** A group has a new id. Core has moved its settings, and the gate moves its own records. */
  moved?(from: Place, to: Place): void;
  /** The host has accepted somebody's `/new` or `/reset`. */
  reset?(by: { agent: string; place: Place; senderId?: string; isOwner: boolean }): void;
  /** Deletes its own records, for `forget` and `purge`. Returns how many. */
  erase?(erasure: Erasure): number | Promise<number>;
  /** Called in a running gateway only. */
  start?(): void | Promise<void>;
  /** Releases every timer, connection and process. */
  close?(): void | Promise<void>;
}

/** What `create` returns. Only `steps` is required. */
export interface GateLogic<Reason extends string = string>
  extends Deciding<Reason>, Reporting, Work {}

const COMMON_KEYS = {
  mode: modeSetting.default("enforce").meta({
    title: "Mode",
    description: "enforce skips messages; shadow only records what it would do.",
  }),
  ledger: ledgerConfig,
};

/** A config schema of these keys, beside `mode` and `ledger`. */
export function gateConfig<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<typeof COMMON_KEYS & Shape, z.core.$strict> {
  return z.strictObject({ ...COMMON_KEYS, ...shape });
}

/** Infers a gate's config and reasons, so that its steps are checked against them. */
export function defineGate<Config extends GateConfig, Reason extends string = never>(
  gate: Gate<Config, Reason>,
): Gate<Config, Reason> {
  return gate;
}
