import type { Gate } from "../gate/gate.ts";
import { kindOf } from "../model/gate-kind.ts";
import { calibrate } from "./calibrate.ts";
import { doctor } from "./doctor/doctor.ts";
import { forget, purge } from "./forget.ts";
import { misses } from "./misses.ts";
import { report } from "./report/report.ts";
import type { Result, ToolRequest } from "./request.ts";
import { rooms } from "./rooms.ts";
import { set, unset } from "./set.ts";
import { stats } from "./stats.ts";
import { status } from "./status.ts";
import { why } from "./why.ts";
import type { WordKind } from "./words.ts";
import { right, wrong } from "./wrong.ts";

/** A subcommand that every gate has, in chat and in the terminal. */
export interface Tool {
  readonly summary: string;
  /** Its terminal flags, beside `--room` and `--json`. */
  readonly flags: readonly (
    "since" | "agent" | "limit" | "message" | "undo" | "out" | "yes" | "fix" | "apply"
  )[];
  /** Flags of its own that take no value, each with its line of the help. */
  readonly switches?: Readonly<Record<string, string>>;
  /** The words that it takes in chat. */
  readonly words?: WordKind;
  readonly isOwners?: true;
  /** What it looks at in chat unless told. `wide`: every room in an owner's direct chat, else this. */
  readonly scope: "room" | "wide" | "all";
  /** A delegator has no use for it. */
  readonly isForRoomGates?: true;
  run(request: ToolRequest): Result | Promise<Result>;
}

export type Tools = Readonly<Record<string, Tool>>;

/** `setup` is for the terminal alone. */
export const SETUP_SUMMARY = "Put the gate to work: choose groups, an owner and a classifier";

const OWNERS = { isOwners: true, scope: "all" } as const;
const FOR_ROOMS = { isOwners: true, isForRoomGates: true, scope: "room" } as const;

export const TOOLS = {
  status: {
    summary: "Say whether all is well, and show the mode and the classifier",
    flags: ["since", "agent"],
    scope: "wide",
    run: status,
  },
  why: {
    summary: "List the last decisions with their reasons",
    flags: ["since", "limit", "message"],
    words: "count",
    scope: "wide",
    run: why,
  },
  stats: {
    summary: "Count decisions, failures, spend and savings",
    flags: ["since"],
    words: "selection",
    scope: "wide",
    run: stats,
  },
  wrong: {
    ...OWNERS,
    summary: "Mark a decision as a mistake: the one whose number you give, else the last",
    flags: ["message", "agent", "undo"],
    words: "decision",
    scope: "wide",
    run: wrong,
  },
  right: {
    ...OWNERS,
    summary: "Mark a decision as right, which also clears a likely miss",
    flags: ["message", "agent", "undo"],
    words: "decision",
    scope: "wide",
    run: right,
  },
  misses: {
    ...FOR_ROOMS,
    summary: "List what was probably missed",
    flags: ["since", "limit"],
    words: "selection",
    scope: "wide",
    run: misses,
  },
  rooms: { ...FOR_ROOMS, summary: "List the rooms by name", flags: [], run: rooms },
  set: {
    ...FOR_ROOMS,
    summary: "Change one setting of a room: give its key and value",
    flags: [],
    words: "setting",
    run: set,
  },
  unset: {
    ...FOR_ROOMS,
    summary: "Let one setting of a room follow the config again: give its key",
    flags: [],
    words: "key",
    run: unset,
  },
  calibrate: {
    ...OWNERS,
    summary: "Suggest a threshold from the marked mistakes",
    flags: ["since", "apply"],
    words: "calibration",
    run: calibrate,
  },
  doctor: {
    ...OWNERS,
    summary: "Prove that the gate works, with a few live classifier calls",
    flags: ["since", "agent", "yes", "fix"],
    run: doctor,
  },
  report: {
    ...OWNERS,
    summary: "Write one HTML page of charts",
    flags: ["since", "out"],
    words: "selection",
    run: report,
  },
  forget: {
    ...OWNERS,
    summary: "Delete what is stored about one person: give channel:id",
    flags: ["yes"],
    words: "person",
    scope: "room",
    run: forget,
  },
  purge: {
    ...OWNERS,
    summary: "Delete all that is stored about chats, but for settings and the work of jobs",
    flags: ["yes"],
    words: "confirmation",
    scope: "room",
    run: purge,
  },
} satisfies Tools;

export function toolsOf(gate: Pick<Gate, "kind">, own: Tools = {}): Tools {
  const all = Object.entries<Tool>({ ...TOOLS, ...own });
  return Object.fromEntries(
    all.filter(([, tool]) => !tool.isForRoomGates || kindOf(gate).followsRoom),
  );
}
