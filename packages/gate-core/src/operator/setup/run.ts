import type { GateConfig } from "../../gate/gate.ts";
import { CommandError } from "../../gate/command.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { messageOf } from "../../model/failure.ts";
import { outcomeOf } from "../doctor/doctor.ts";
import { describeFlags, EXIT, UsageError } from "../flags.ts";
import { SETUP_SUMMARY } from "../tools.ts";
import { agree, write } from "./apply.ts";
import { describeTest, ifEverRemoved, platformAdvice, testGate, whatToType } from "./closing.ts";
import { Draft } from "./draft.ts";
import type { SetupHost } from "./host.ts";
import {
  channelsOf,
  FIX_FLAGS,
  readFlags,
  SETUP_FLAGS,
  type SetupFlags,
  withPresets,
} from "./options.ts";
import { plan, type Wishes } from "./plan.ts";
import { planUndo, readRecord, recordOf, writeRecord } from "./record.ts";
import type { Room } from "./rooms.ts";

const UNCHANGED = "Nothing was changed.";

export interface Outcome {
  readonly code: number;
  readonly error?: string;
}

const paragraphs = (texts: readonly string[]): string[] => texts.flatMap((text) => ["", text]);

async function undo(host: SetupHost, flags: SetupFlags): Promise<number> {
  if (
    flags.room.length > 0 ||
    flags.owner ||
    flags.model ||
    flags.server ||
    flags.buttons ||
    flags.presets[0]
  ) {
    throw new UsageError("--undo takes back everything, and goes only with --yes and --dry-run.");
  }
  const file = await host.readConfig();
  const draft = new Draft(host.gate, file);
  planUndo(draft, readRecord(host.stateDir));
  host.print(draft.notes);
  if (draft.changes.length === 0) {
    host.print(["Setup has made no change that is left to undo."]);
    return EXIT.nothing;
  }
  if (await agree(host, file, draft.changes, flags)) {
    await write(host, file, draft.changes, "channels");
    writeRecord(host.stateDir, []);
  } else host.print([UNCHANGED]);
  return EXIT.ok;
}

/** Plans, asks and writes. Nothing after a dry run or a no. */
async function change(
  host: SetupHost,
  wishes: Wishes & Pick<SetupFlags, "dry-run">,
): Promise<{ draft: Draft; rooms: Room[] } | undefined> {
  const file = await host.readConfig();
  const channels =
    channelsOf(file.running).join(", ") || "none. Add one with: openclaw channels add";
  host.print([`Setting up ${host.gate.name}. Your channels: ${channels}`]);
  const draft = new Draft(host.gate, file);
  const rooms = await plan(host, draft, wishes);
  draft.gateConfig();
  host.print([...paragraphs(draft.notes), ""]);
  if (draft.changes.length === 0) {
    host.print(["There is nothing to change."]);
    return wishes["dry-run"] ? undefined : { draft, rooms };
  }
  if (!(await agree(host, file, draft.changes, wishes))) return void host.print([UNCHANGED]);
  // The record comes first: undoing a change that was never made does nothing.
  const made = recordOf(file.written, draft.changes);
  writeRecord(host.stateDir, [...readRecord(host.stateDir), ...made]);
  // No room is open before its gate is on.
  await write(host, file, draft.changes, "plugins");
  return { draft, rooms };
}

async function setUp(host: SetupHost, flags: SetupFlags): Promise<number> {
  const done = await change(host, flags);
  if (!done) return EXIT.ok;
  const { draft, rooms } = done;
  const agent = host.agents[0]?.id ?? "main";
  host.print(["", "Testing:"]);
  const checks = await host.withGate(draft.gateConfig(), (runtime) =>
    testGate(runtime, agent, rooms),
  );
  host.print(checks.flatMap(describeTest));
  host.print(paragraphs(ifEverRemoved(host, draft.written)));
  if (outcomeOf(checks) === "fault") {
    host.print([
      "",
      `It does not work yet. Put right what is named above, then run: ${terminalPrefix(host.gate)} doctor`,
    ]);
    return EXIT.fault;
  }
  host.print(["", ...whatToType(host, rooms), ...platformAdvice(host, rooms)]);
  return EXIT.ok;
}

/** The host's prompts reject with an error of this name on Ctrl-C. */
const isCancelled = (error: unknown): boolean =>
  error instanceof Error && error.name === "WizardCancelledError";

async function attempt(run: () => Promise<number>): Promise<Outcome> {
  try {
    return { code: await run() };
  } catch (error) {
    const code = error instanceof UsageError ? EXIT.usage : EXIT.fault;
    if (isCancelled(error)) return { code, error: UNCHANGED };
    // Setup's own refusals all come before it writes.
    const isRefusal = error instanceof CommandError;
    return { code, error: isRefusal ? `${error.message}\n${UNCHANGED}` : messageOf(error) };
  }
}

/** `openclaw <gate> setup`. */
export function runSetup(host: SetupHost, argv: readonly string[]): Promise<Outcome> {
  return attempt(async () => {
    const flags = readFlags(SETUP_FLAGS, host.gate, argv);
    if (!flags.help) return flags.undo ? undo(host, flags) : setUp(host, flags);
    host.print([SETUP_SUMMARY, "", ...describeFlags(withPresets(SETUP_FLAGS, host.gate))]);
    return EXIT.ok;
  });
}

/** `openclaw <gate> doctor --fix`: setup's changes, and then the doctor on what they have made. */
export function runFix(
  host: SetupHost,
  argv: readonly string[],
  doctor: (config: GateConfig, argv: readonly string[]) => Promise<number>,
): Promise<Outcome> {
  return attempt(async () => {
    const flags = readFlags(FIX_FLAGS, host.gate, argv);
    if (flags.help) {
      host.print(describeFlags(withPresets(FIX_FLAGS, host.gate)));
      return EXIT.ok;
    }
    const done = await change(host, flags);
    if (!done) return EXIT.ok;
    host.print([...paragraphs(ifEverRemoved(host, done.draft.written)), ""]);
    const { since, agent, json } = flags;
    const given = Object.entries({ since, agent }).flatMap(([name, value]) =>
      value === undefined ? [] : `--${name}=${value}`,
    );
    return doctor(done.draft.gateConfig(), [...given, ...(json ? ["--json"] : [])]);
  });
}
