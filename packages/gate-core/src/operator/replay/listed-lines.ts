import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import { LRUCache } from "lru-cache";
import type { GateKind } from "../../model/gate-kind.ts";
import type { Outcome } from "./player.ts";

const MAX_LISTED = 200;
const MAX_TEXT = 500;
/** More than are skipped between a miss and the call that shows it. */
const REMEMBERED_SKIPS = 2000;

export interface ListedLine extends Pick<Outcome, "decision" | "reason" | "verdict"> {
  readonly room: Transcript;
  readonly line: TranscriptLine;
}

/** The first lines of one kind, and how many there were. */
export class LineList {
  readonly lines: ListedLine[] = [];
  total = 0;

  add({ line, ...rest }: ListedLine): void {
    if (this.total++ >= MAX_LISTED) return;
    const text = line.text.length > MAX_TEXT ? `${line.text.slice(0, MAX_TEXT)}…` : line.text;
    // A slice would keep the file's whole chunk alive.
    this.lines.push({ ...rest, line: structuredClone({ ...line, text }) });
  }
}

/** The single lines that a replay names. */
export class ListedLines {
  readonly missedByLabel = new LineList();
  readonly probablyMissed = new LineList();
  /** What would have reached the agent without a classifier's help. */
  readonly sent = new LineList();
  readonly #skips = new LRUCache<string, ListedLine>({ max: REMEMBERED_SKIPS });

  add(kind: GateKind, room: Transcript, line: TranscriptLine, outcome: Outcome): void {
    const { verdict, reason, decision, message } = outcome;
    const listed = { room, line, verdict, reason, decision };
    if (verdict === "speak" && !message.isCommand) this.sent.add(listed);
    if (verdict === "ask" || verdict === kind.onHighScore) return;
    const label = kind.labels.find((each) => each.label === line.label);
    if (label?.isRight && label.verdict === kind.onHighScore) this.missedByLabel.add(listed);
    // A label that says it was for somebody else outweighs a guess.
    else if (!label?.isRight && message.id) this.#skips.set(message.id, listed);
  }

  /** A later line has shown this skip to be a miss. */
  showMiss(messageId: string): void {
    const skipped = this.#skips.get(messageId);
    if (skipped) this.probablyMissed.add(skipped);
    this.#skips.delete(messageId);
  }
}
