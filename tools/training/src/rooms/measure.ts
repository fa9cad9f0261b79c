import { addressOf } from "@openclaw-gates/gate-core";
import {
  answersQuestion,
  type RoomModel,
  confidentAudience,
  guessAudience,
  scoreRoom,
  isBareEmoji,
} from "@openclaw-gates/gate-core/tools";
import { play, type Moment } from "./play.ts";
import type { Label, Transcript } from "./transcript.ts";

interface Outcome {
  readonly label: Label;
  /** With the default settings. */
  readonly verdict: "speak" | "skip" | "ask";
  /** With `--local`. */
  readonly speaks: boolean;
}

/** The triage gate's steps in order: rules, the confident scorer, then a classifier or the best guess. */
function outcomeOf({ situation, label }: Moment, model: RoomModel): Outcome {
  const { message, self } = situation;
  const address = addressOf(message.text, [self]).get(self.id);
  if (address === "called" || address === "unclear" || answersQuestion(situation)) {
    return { label, verdict: "speak", speaks: true };
  }
  if (isBareEmoji(message.text)) return { label, verdict: "skip", speaks: false };
  const scores = scoreRoom(situation, model);
  const confident = confidentAudience(situation, scores);
  const verdict = confident === undefined ? "ask" : confident === "agent" ? "speak" : "skip";
  return { label, verdict, speaks: guessAudience(situation, scores) === "agent" };
}

const COLUMNS: readonly (readonly [string, Label, (outcome: Outcome) => boolean])[] = [
  ["local: directed kept", "directed", ({ speaks }) => speaks],
  ["local: other skipped", "other", ({ speaks }) => !speaks],
  ["local: open answered", "open", ({ speaks }) => speaks],
  ["other skipped", "other", ({ verdict }) => verdict === "skip"],
  ["directed lost", "directed", ({ verdict }) => verdict === "skip"],
  ["open lost", "open", ({ verdict }) => verdict === "skip"],
  ["directed passed", "directed", ({ verdict }) => verdict === "speak"],
  ["other passed", "other", ({ verdict }) => verdict === "speak"],
];

function cellsOf(transcripts: readonly Transcript[], model: RoomModel): string[] {
  const outcomes = transcripts.flatMap(({ rows, agents }) =>
    agents.flatMap((agent) =>
      Array.from(play(rows, agent, model), (moment) => outcomeOf(moment, model)),
    ),
  );
  const byLabel = Map.groupBy(outcomes, ({ label }) => label);
  const shares = COLUMNS.map(([, label, holds]) => {
    const all = byLabel.get(label);
    return all ? `${((100 * all.filter(holds).length) / all.length).toFixed(1)}%` : "-";
  });
  const counts = (["directed", "other", "open"] as const).map(
    (label) => byLabel.get(label)?.length ?? 0,
  );
  return [counts.join(" / "), ...shares];
}

/** A Markdown table with a row for each source. */
export function figuresTable(transcripts: readonly Transcript[], model: RoomModel): string {
  const head = ["source", "directed / other / open", ...COLUMNS.map(([title]) => title)];
  const bySource = [...Map.groupBy(transcripts, ({ source }) => source)];
  const rows = bySource.map(([source, group]) => [source, ...cellsOf(group, model)]);
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
