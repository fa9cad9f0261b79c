import type { BadLine, Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import { roomOverrides } from "../../channels/room-id.ts";
import { CommandError } from "../../gate/command.ts";
import type { Setting } from "../../gate/past-decision.ts";
import type { Services } from "../../gate/services.ts";
import type { Identity } from "../../model/message.ts";
import { UsageError } from "../flags.ts";
import { applySetting } from "../set.ts";
import { count } from "../wording.ts";
import { createBaselines } from "./baselines.ts";
import { LookAhead } from "./look-ahead.ts";
import { type Model, ModelRun } from "./model-run.ts";
import { createPlayer, type Player, type Setup } from "./player.ts";
import { Recorder } from "./recorder.ts";
import { Tally } from "./tally.ts";
import { createTeamPlayer, type TeamOutcome } from "./team-player.ts";
import { TeamTally } from "./team-tally.ts";
import type { Output } from "./terminal.ts";

/** Past this, it is more likely the wrong file than a damaged one. */
const MAX_BAD_LINES = 20;
const BATCH = 16;
const MAX_OWN_NAMES = 10;

export interface Listener {
  /** Called once for each line that is not the agent's, in input order. */
  decided(transcript: Transcript, line: TranscriptLine, outcome: TeamOutcome): void;
  warn(text: string): void;
  readonly output: Output;
}

/** With the settings of `--set`. */
type Playing = Setup & {
  readonly settings: readonly Setting[];
  readonly team?: readonly Identity[];
};

function playerFor(setup: Playing, room: Transcript, classifier?: Services["classifier"]): Player {
  const own = { ...setup, classifier };
  const player = setup.team ? createTeamPlayer(own, room, setup.team) : createPlayer(own, room);
  for (const { key, value } of setup.settings) {
    try {
      applySetting(player.runtime, room.place, key, value);
    } catch (error) {
      throw error instanceof CommandError
        ? new UsageError(`--set ${key}: ${error.message}`)
        : error;
    }
  }
  if (player.runtime.modeAt(room.place).mode === "off")
    throw new UsageError("--set mode: a gate that is off decides nothing, so leave that out.");
  return player;
}

function isUnlisted({ runtime }: Player, { place }: Transcript): boolean {
  const listed = (runtime.logic.roomIds ?? []).map((id) => [id, { isListed: true }] as const);
  return listed.length > 0 && !roomOverrides(Object.fromEntries(listed), place).isListed;
}

/** Gives the reader its lines a batch at a time, so that it encodes while they are being decided. */
async function* inBatches(lines: Transcript["lines"], player: Player): Transcript["lines"] {
  const batch: (TranscriptLine | BadLine)[] = [];
  function* flush(): Generator<TranscriptLine | BadLine> {
    player.prepare(batch.filter((line) => "text" in line));
    yield* batch.splice(0);
  }
  try {
    for await (const line of lines) if (batch.push(line) === BATCH) yield* flush();
  } catch (error) {
    // What came before the damage still counts.
    yield* flush();
    throw error;
  }
  yield* flush();
}

/** Runs each transcript through a gate of its own. */
export async function play(
  transcripts: readonly Transcript[],
  setup: Playing,
  model: Model | undefined,
  listener: Listener,
): Promise<Tally> {
  const tally = new Tally();
  tally.team = setup.team && new TeamTally(setup.team);
  const run = model && new ModelRun(model);
  let unusedCalls = 0;
  // A held line keeps the later ones back, so that all come out in order.
  const unsent: { outcome?: TeamOutcome; send(): void }[] = [];
  const sendFinal = (): void => {
    while (!run?.isInDoubt && unsent[0] && !unsent[0].outcome?.isHeld) unsent.shift()?.send();
  };

  async function playFile(transcript: Transcript): Promise<void> {
    const ahead = run && new LookAhead(run, transcript, (it) => playerFor(setup, transcript, it));
    const player = playerFor(setup, transcript, ahead?.classifier);
    const { health, logic, kind, reasons } = player.runtime;
    tally.threshold = logic.threshold;
    tally.hasUnlistedRoom ||= isUnlisted(player, transcript);
    const baselines = createBaselines(transcript.names);
    const recorder = new Recorder(transcript, {
      self: { id: setup.agent, names: transcript.names },
      hasClassifier: !setup.local,
      createGate: () => playerFor(setup, transcript, run?.classifier.bind(run)).runtime,
    });
    let badLines = 0;
    try {
      await run?.check(setup.agent, logic.classifier);
      for await (const line of inBatches(transcript.lines, player)) {
        if ("problem" in line) {
          listener.warn(line.problem);
          tally.badLines += 1;
          if (++badLines < MAX_BAD_LINES) continue;
          throw new CommandError(`${transcript.path}: stopped after ${MAX_BAD_LINES} bad lines.`);
        }
        const due = player.tick(line);
        if (due) await due;
        if (line.self) {
          const to = player.say(line);
          ahead?.said(line, to);
          baselines.said(line, to);
          tally.ownLines += 1;
          if (line.sender && tally.ownNames.size < MAX_OWN_NAMES)
            tally.ownNames.add(line.sender.name);
          const send = (): void => {
            recorder.said(line);
            tally.team?.answeredBy(transcript, line);
            if (kind.followsRoom) tally.listed.answeredBy(transcript, line, reasons);
          };
          unsent.push({ send });
          continue;
        }
        const baseline = baselines.heard(line);
        await ahead?.advance();
        const outcome: TeamOutcome = await player.hear(line);
        const send = (): void => {
          tally.add(transcript, line, outcome, baseline);
          const { recorded, stretch } = recorder.heard(line, outcome);
          const { verdict, reason, agents = [] } = outcome;
          const heard = { room: transcript, line, recorded };
          // Settings are tried on one agent's lines.
          tally.listed.add(kind, setup.team ? heard : { ...heard, stretch }, outcome);
          tally.team?.add({ ...heard, verdict, reason }, agents);
          listener.decided(transcript, line, outcome);
        };
        unsent.push({ outcome, send });
        await run?.note(outcome.decision, health.outages().at(-1)?.failure);
        sendFinal();
        if (run || listener.output.isFull()) await listener.output.flush();
      }
    } finally {
      await logic.waiting?.tick(Number.MAX_VALUE);
      sendFinal();
      const unread = health.outages().find(({ failure }) => failure.code === "reader_unavailable");
      if (unread) listener.warn(`Note that ${unread.failure.message}. ${unread.failure.fix}`);
      await logic.close?.();
      await ahead?.close();
      unusedCalls += ahead?.unused ?? 0;
    }
  }

  for (const transcript of transcripts) await playFile(transcript);
  run?.finish();
  tally.classifier.waitedMs = run?.waitedMs ?? 0;
  if (unusedCalls > 0) {
    listener.warn(
      `Not counted: ${count(unusedCalls, "classifier call")} made ahead of time and then not needed. --concurrency 1 makes none.`,
    );
  }
  return tally;
}
