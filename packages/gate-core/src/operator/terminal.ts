import { resolve } from "node:path";
import type { CommandError } from "../gate/command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { matchRoom } from "../room/room-id.ts";
import { knownRooms } from "../state/ledger/reader.ts";
import { calibrate } from "./calibrate.ts";
import type { OperatorContext } from "./context.ts";
import { doctor } from "./doctor/doctor.ts";
import { type Inquiry, type OpenedLedger, type Result, withLedger } from "./inquiry.ts";
import { report } from "./report/report.ts";
import { stats } from "./stats.ts";
import { status } from "./status.ts";
import { why } from "./why.ts";
import { printable, readSince } from "./wording.ts";
import { wrong } from "./wrong.ts";

const EXIT = { ok: 0, fault: 1, usage: 2, nothing: 3 } as const;
const DEFAULT_LIMIT = 20;
const MAX_LIMIT = 10_000;
const MAX_ROOMS_LISTED = 10;

export type Subcommand = "status" | "why" | "stats" | "wrong" | "calibrate" | "doctor" | "report";

/** The flags as typed. */
export interface Flags {
  readonly json?: boolean;
  readonly room?: string;
  readonly since?: string;
  readonly agent?: string;
  readonly limit?: string;
  readonly message?: string;
  readonly undo?: boolean;
  readonly out?: string;
  /** The argument of `wrong`. */
  readonly number?: string;
}

export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
  readonly code: number;
}

class UsageError extends Error {}

function wholeNumber(text: string | undefined, what: string, max: number): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text.replace(/^#/u, ""));
  if (Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new UsageError(`${what} must be a whole number from 1 to ${max}.`);
}

function sinceOf(text: string | undefined, now: number): number | undefined {
  try {
    return text === undefined ? undefined : readSince(text, now);
  } catch (error) {
    throw new UsageError(`--since: ${(error as CommandError).message}`);
  }
}

function agentOf({ services }: GateRuntime, wanted: string | undefined): string {
  const ids = services.host?.agents().map(({ id }) => id) ?? [];
  if (wanted === undefined) return ids[0] ?? "main";
  if (ids.includes(wanted)) return wanted;
  throw new UsageError(`--agent must be one of: ${ids.join(", ")}.`);
}

async function inquiryOf(opened: OpenedLedger, flags: Flags): Promise<Inquiry> {
  const { runtime, ledger, ledgerProblem } = opened;
  const { room: wanted } = flags;
  const since = sinceOf(flags.since, runtime.services.now());
  const prefix = `openclaw ${runtime.gate.terminalCommand ?? runtime.gate.command}`;
  const audience = { prefix, isOwner: true, isPrivate: true, quote: printable };
  const common = { ...opened, audience, agent: agentOf(runtime, flags.agent) };
  if (wanted === undefined || ledgerProblem)
    return { ...common, selection: { since }, where: "all rooms" };

  const known = await knownRooms(ledger);
  const rooms = known.filter(({ place }) => matchRoom(wanted, place));
  const first = rooms[0]?.place;
  if (!first) {
    const recent = known.slice(0, MAX_ROOMS_LISTED).map(({ room }) => printable(room));
    throw new UsageError(
      `--room matches no room in the ledger, which has: ${recent.join(", ") || "none"}.`,
    );
  }
  const chat = { channel: first.channel, chat: first.chat };
  return {
    ...common,
    selection: { since, rooms: rooms.map(({ room }) => room) },
    where: printable(wanted),
    place: matchRoom(wanted, chat) ? chat : first,
  };
}

function toolsOf(
  flags: Flags,
  context: OperatorContext,
): Record<Subcommand, (inquiry: Inquiry) => Promise<Result>> {
  const { message: messageId, agent, undo = false, out } = flags;
  const limit = wholeNumber(flags.limit, "--limit", MAX_LIMIT) ?? DEFAULT_LIMIT;
  const id = wholeNumber(flags.number, "A decision's number", Number.MAX_SAFE_INTEGER);
  return {
    status,
    stats,
    calibrate,
    why: (inquiry) => why(inquiry, { limit, messageId }),
    wrong: (inquiry) => wrong(inquiry, { id, messageId, agent, undo }),
    doctor: (inquiry) => doctor(inquiry, context),
    report: (inquiry) =>
      report(inquiry, resolve(out ?? `${inquiry.runtime.gate.command}-report.html`)),
  };
}

/** Runs `openclaw <gate> <subcommand>`. With `--json`, stdout is one JSON object, also on an error. */
export async function runInTerminal(
  subcommand: Subcommand,
  flags: Flags,
  openRuntime: () => GateRuntime,
  context: OperatorContext,
): Promise<Printed> {
  const asJson = (data: object): string => `${JSON.stringify(data, undefined, 2)}\n`;
  try {
    const tool = toolsOf(flags, context)[subcommand];
    const runtime = openRuntime();
    const {
      data,
      lines,
      outcome = "ok",
    } = await withLedger(runtime, async (opened) => tool(await inquiryOf(opened, flags)));
    const stdout = flags.json
      ? asJson({ gate: runtime.gate.id, ...data })
      : `${lines.join("\n")}\n`;
    return { stdout, stderr: "", code: EXIT[outcome] };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const code = error instanceof UsageError ? EXIT.usage : EXIT.fault;
    return { stdout: flags.json ? asJson({ error: message }) : "", stderr: `${message}\n`, code };
  }
}
