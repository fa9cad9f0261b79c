import { calibrate } from "./calibrate.ts";
import { doctor } from "./doctor/doctor.ts";
import { grade } from "./grade/grade.ts";
import { learning } from "./learning.ts";
import { report } from "./report/report.ts";
import type { Result, ToolRequest } from "./request.ts";
import { stats } from "./stats.ts";
import { status } from "./status.ts";
import { why } from "./why.ts";
import { wrong } from "./wrong.ts";

/** A subcommand that every gate has, in chat and in the terminal. */
export interface Tool {
  readonly summary: string;
  /** Its terminal flags, beside `--room` and `--json`. */
  readonly flags: readonly (
    "since" | "agent" | "limit" | "message" | "undo" | "out" | "grade" | "yes" | "fix" | "reset"
  )[];
  /** The words that it takes in chat. */
  readonly words?: keyof typeof CHAT_WORDS;
  readonly isOwners?: true;
  /** What it looks at in chat unless told. `wide`: every room in an owner's direct chat, else this. */
  readonly scope: "room" | "wide" | "all";
  run(request: ToolRequest): Promise<Result>;
}

export const CHAT_WORDS = {
  count: { usage: "[count]", pattern: /^[1-9]\d*$/u },
  decision: { usage: "[number] [undo]", pattern: /^(?:#?\d{1,15}|undo)$/u },
  reset: { usage: "[reset]", pattern: /^reset$/u },
  selection: { usage: "[here|all] [24h|7d]", pattern: /^(?:here$|all$|\d)/u },
};

/** `setup` is for the terminal alone. */
export const SETUP_SUMMARY = "Put the gate to work: choose groups, an owner and a classifier";

const OWNERS = { isOwners: true, scope: "all" } as const;

export const TOOLS: Readonly<Record<string, Tool>> = {
  status: {
    summary: "Show the mode, the classifier and any fault",
    flags: ["since", "agent"],
    scope: "wide",
    run: status,
  },
  why: {
    summary: "List the last decisions with their reasons",
    flags: ["since", "limit", "message"],
    words: "count",
    scope: "room",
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
    scope: "room",
    run: wrong,
  },
  learning: {
    ...OWNERS,
    summary: "Show what the rooms have taught the gate, or reset it",
    flags: ["reset"],
    words: "reset",
    scope: "wide",
    run: learning,
  },
  calibrate: {
    ...OWNERS,
    summary: "Suggest a threshold from the marked mistakes",
    flags: ["since"],
    words: "selection",
    run: calibrate,
  },
  doctor: {
    ...OWNERS,
    summary: "Prove that the gate works, with one live classifier call",
    flags: ["since", "agent", "grade", "yes", "fix"],
    run: (request) => (request.args.grade ? grade(request) : doctor(request)),
  },
  report: {
    ...OWNERS,
    summary: "Write one HTML page of charts",
    flags: ["since", "out"],
    words: "selection",
    run: report,
  },
};
