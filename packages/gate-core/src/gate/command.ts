import type { Place } from "../model/place.ts";
import type { Scope } from "../store/scoped-state.ts";
import type { ReplyAddress } from "../model/conversation.ts";

/** A subcommand typed in chat, such as `/quiet off --scope global`. */
export interface CommandRequest {
  /** What follows the subcommand's name, as typed. */
  readonly args: string;
  /** Absent when the host does not say where it was typed. */
  readonly place?: Place;
  /** It was typed in a direct chat, as far as the host says. */
  readonly isDirect?: boolean;
  /** Set when an owner has named a room from their direct chat. `place` is then that room. */
  readonly roomName?: string;
  readonly agent: string;
  readonly sessionKey?: string;
  readonly senderId?: string;
  /** The id of the message that held the command, where it is known. */
  readonly messageId?: string;
  /** The id of the message that the command replied to. */
  readonly replyToId?: string;
  /** How that message begins, if it is the agent's own. */
  readonly agentsLine?: string;
  readonly isBot: boolean;
  readonly isOwner: boolean;
  /** The host's config names at least one owner. */
  readonly hasOwner: boolean;
  readonly address?: ReplyAddress;
}

/** One agent's copy of a command that was typed in a group, for no agent in particular. */
export interface CommandCopy extends Pick<CommandRequest, "agent" | "senderId" | "args"> {
  readonly place: Place;
  readonly at: number;
}

/** A subcommand of a gate's chat command. */
export interface ChatCommand {
  /** For the help text: `on [--scope thread|session|global]`. */
  readonly usage: string;
  /** What it does, in a few plain words that follow it in the help text. */
  readonly summary?: string;
  /** Returns the reply. A CommandError becomes the reply too. */
  run(request: CommandRequest): string | Promise<string>;
}

/** A refusal or a usage error. Its message is shown in the chat, and names the fix. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** Throws a `CommandError` unless an owner of the gateway sent the command. */
export function requireOwner(
  request: Pick<CommandRequest, "isOwner" | "hasOwner" | "isBot">,
): void {
  if (request.isOwner && !request.isBot) return;
  throw new CommandError(
    request.hasOwner
      ? "Only an owner can do that."
      : 'Only an owner can do that, and none has been named yet. In OpenClaw\'s config, put your id in commands.ownerAllowFrom, such as ["telegram:123456"].',
  );
}

/** The answer to words that a subcommand does not take. `example` is a whole command that it does. */
export function notUnderstood(example: string): CommandError {
  return new CommandError(`I did not understand that. Try it like this: ${example}`);
}

/** Splits `off --scope global` into its words and its scope. */
export function readScope(args: string): { words: string[]; scope?: Scope } {
  // Phone keyboards turn "--" into a dash.
  const [before = "", after] = args.toLowerCase().split(/(?:--|[—–])scope\b=?/u, 2);
  const words = before.split(/\s+/u).filter(Boolean);
  if (after === undefined) return { words };
  const [scope, ...rest] = after.split(/\s+/u).filter(Boolean);
  if (scope === "thread" || scope === "session" || scope === "global") {
    return { words: [...words, ...rest], scope };
  }
  throw new CommandError(
    "After --scope, write thread (this thread), session (this whole chat) or global (everywhere).",
  );
}
