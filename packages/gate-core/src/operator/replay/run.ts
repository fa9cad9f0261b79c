import { existsSync } from "node:fs";
import { env } from "node:process";
import { ExportError, readTranscripts, type Transcript } from "@openclaw-gates/chat-exports";
import type { Gate } from "../../gate/gate.ts";
import type { Classifier, ModelChoice } from "../../providers/classifier.ts";
import type { Identity } from "../../model/message.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { ownerZone } from "../../model/time-zone.ts";
import { EXIT, UsageError } from "../flags.ts";
import { printable } from "../wording.ts";
import { loadConfig } from "./config.ts";
import { CommandError } from "../../gate/command.ts";
import { help, type Options, parseOptions } from "./options.ts";
import { play } from "./play.ts";
import { checkReport, writeReport } from "../report/file.ts";
import { imaginedAgent, summary, warnings } from "./summary/summary.ts";
import { asTeams, teamOf } from "./team.ts";
import { createOutput, createProgress, type Output, type Stream } from "./terminal.ts";

/** The reader takes some seconds for this many lines. */
const LONG_REPLAY = 500;

export interface ReplayRequest {
  readonly gate: Gate;
  /** The chat commands of the plugins beside this gate. Any other is another bot's. */
  readonly commands?: readonly string[];
  /** What follows `replay` on the command line. */
  readonly argv: readonly string[];
  /** Called only with `--model`, whose value is then the choice's model. */
  readonly classifier: (choice: ModelChoice) => Classifier | undefined;
  readonly stdout: Stream;
  readonly stderr: Stream;
  /** The agent whose credentials the classifier uses. Default: `main`. */
  readonly agent?: string;
  /** The host's `agents.defaults.userTimezone`. One in `--config` wins. */
  readonly userTimezone?: string;
}

async function open(options: Options, team?: readonly Identity[]): Promise<Transcript[]> {
  const { files, self, bot: bots, "date-order": dateOrder, room } = options;
  const read = await readTranscripts(files, { self, bots, dateOrder, hasSeveralAgents: !!team });
  const transcripts = team ? read.map((each) => asTeams(each, team)) : read;
  if (room === undefined) return transcripts;
  const [channel = "", ...chat] = room.split(":");
  return transcripts.map((each) => ({ ...each, place: { channel, chat: chat.join(":") } }));
}

async function countMessages(transcripts: readonly Transcript[]): Promise<number> {
  let messages = 0;
  for (const { lines } of transcripts) {
    for await (const line of lines) if ("self" in line && !line.self) messages += 1;
  }
  return messages;
}

async function replay(request: ReplayRequest, options: Options, output: Output): Promise<number> {
  const { gate, stderr, classifier: connect, agent = "main", commands } = request;
  const { model: name, concurrency, local, report } = options;
  if (report) checkReport(report, "--report");
  const { config, agents, userTimezone = request.userTimezone } = loadConfig(gate, options.config);
  const timeZone = ownerZone(userTimezone);
  // An export that names no zone is read in the process's, and the process ends with the replay.
  if (userTimezone !== undefined) env["TZ"] = timeZone;
  const listed = gate.teamIn?.(config, agents) ?? (options.agent.length > 0 ? agents : []);
  const team = options.self.length > 0 ? undefined : teamOf(options.agent, listed);
  const transcripts = await open(options, team);
  const model = name === undefined ? undefined : { name, concurrency, connect };
  const total = await countMessages(transcripts);
  const progress = model || total >= LONG_REPLAY ? createProgress(stderr, total) : undefined;
  const notes = new Set<string>();
  const warn = (text: string): void => {
    notes.add(text);
    progress?.clear();
    stderr.write(`${text}\n`);
  };

  transcripts.flatMap((each) => each.notes).forEach(warn);
  const setup = { gate, config, agent, local, commands, timeZone, settings: options.set, team };
  const tally = await play(transcripts, setup, model, {
    output,
    warn,
    decided({ path: file }, { id }, { verdict, reason, decision, agents: names }) {
      if (options.json) {
        const who = names && { agent: names[0] ?? null, agents: names };
        const row = { file, id, verdict, reason, score: decision.score, ...who };
        output.add(`${JSON.stringify(row)}\n`);
      }
      progress?.step();
    },
  }).finally(() => progress?.clear());

  const replayed = { gate, options, tally };
  if (kindOf(gate).followsRoom) tally.members.advice().forEach(warn);
  if (imaginedAgent(replayed) !== undefined) {
    warn(
      `No line is by ${options.self.map(printable).join(" or ")}, the name given with --self, so the agent never speaks and nothing follows up with it. If it is in this chat, check the spelling.`,
    );
  }
  if (team && tally.ownLines === 0)
    warn(
      "No line is by an agent of the team, so nothing follows up with one. If they are in this chat, check their names.",
    );
  if (options.json) warnings(replayed).forEach(warn);
  else output.add(summary(replayed));
  await output.flush();
  if (report && tally.all.lines === 0 && existsSync(report)) {
    warn(`There are no messages to report on, so ${report} was left as it is.`);
  } else if (report) {
    // The charting library is large, and a replay without a page has no need of it.
    const { renderReplayPage } = await import("./page.ts");
    writeReport(report, await renderReplayPage(replayed, [...notes]), "--report");
  }
  return tally.badLines > 0 ? EXIT.fault : EXIT.ok;
}

/** The whole `replay` command. Returns its exit code; only results go to `stdout`. */
export async function runReplay(request: ReplayRequest): Promise<number> {
  const { gate, argv, stdout, stderr } = request;
  const output = createOutput(stdout);
  try {
    const options = parseOptions(argv);
    if (!options.help) return await replay(request, options, output);
    output.add(help(gate.command, gate.terminalCommand));
    await output.flush();
    return EXIT.ok;
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if (error instanceof Error && "code" in error && error.code === "EPIPE") return EXIT.ok;
    if (!(error instanceof CommandError || error instanceof ExportError)) throw error;
    const isUsage = error instanceof UsageError;
    stderr.write(`${error.message}${isUsage ? " See --help." : ""}\n`);
    // The verdicts so far still hold, and nothing more can be done if they cannot be written.
    await output.flush().catch(() => undefined);
    return isUsage ? EXIT.usage : EXIT.fault;
  }
}
