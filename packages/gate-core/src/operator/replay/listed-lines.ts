import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import type { GateKind } from "../../model/gate-kind.ts";
import type { Reasons } from "../../model/reasons.ts";
import type { RecordedLine } from "../trial/trial.ts";
import type { Outcome } from "./player.ts";
import type { Stretch } from "./recorder.ts";

const MAX_LISTED = 200;
/** Settings are tried on the lost lines of this many stretches. */
const MAX_STRETCHES = 3;
/** More than lie between a line and the answer or the call that shows it to be lost. */
export const REMEMBERED_LINES = 200;
/** A later post of the agent's that replies to no line is its own idea. */
export const ANSWER_MS = 35 * 60_000;
/** A line that reached the agent this shortly before its post is taken for what that answers. */
const USUAL_ANSWER_MS = { toCall: 5 * 60_000, toOther: 60_000 };

interface Heard {
  readonly room: Transcript;
  readonly line: TranscriptLine;
  readonly recorded: RecordedLine;
  /** Absent where the line is too far into a long chat to be tried. */
  readonly stretch?: Stretch;
}

export interface ListedLine extends Heard, Pick<Outcome, "reason" | "verdict"> {
  /** What shows that it went wrong. */
  readonly evidence?: "label" | "answered" | "repeated";
  /** For whom it was, in a team. */
  readonly note?: string;
}

interface Recent {
  readonly listed: ListedLine;
  mayBeLost: boolean;
  isAnswered?: boolean;
  /** The agent has posted since. */
  isBeforePost?: boolean;
}

/** The first lines of one kind, and how many there were. */
export class LineList {
  readonly lines: ListedLine[] = [];
  total = 0;

  add(listed: ListedLine): void {
    // A slice of its text would keep the file's whole chunk alive.
    if (this.total++ < MAX_LISTED)
      this.lines.push({ ...listed, line: structuredClone(listed.line) });
  }
}

/** The single lines that a replay names. */
export class ListedLines {
  /** Kept from the agent, though they were for it. */
  readonly lost = new LineList();
  /** Left to the agent, though their label says to hand them over. */
  readonly notHandedOver = new LineList();
  /** What got a high score, or its like from a rule. */
  readonly sent = new LineList();
  lostByLabel = 0;
  /** Lines with a label that the gate knows. */
  labelled = 0;
  readonly #stretches = new Set<Stretch | undefined>();
  #recent: Recent[] = [];

  add(kind: GateKind, heard: Heard, { verdict, reason, message, showsMissOf }: Outcome): void {
    const listed = { ...heard, verdict, reason };
    const untried = { ...listed, stretch: undefined };
    if (verdict === kind.onHighScore && !message.isCommand) this.sent.add(untried);
    const label = kind.labels.find((each) => each.label === heard.line.label);
    if (label) this.labelled += 1;
    if (label?.isRight !== undefined && verdict !== "ask") {
      const isRight = (verdict === label.verdict) === label.isRight;
      heard.recorded.isRight = isRight;
      if (!isRight && verdict === kind.claim) this.#lose(listed, "label");
      else if (!isRight && !kind.followsRoom) this.notHandedOver.add(untried);
    }
    if (this.#recent[0]?.listed.room !== heard.room) this.#recent = [];
    const isShown = (it: Recent): boolean => it.listed.recorded.message.id === showsMissOf;
    if (showsMissOf) this.#suspect(this.#recent.findLast(isShown), "repeated");
    // A label outweighs a guess.
    this.#recent.push({ listed, mayBeLost: verdict === "skip" && !label });
    if (this.#recent.length > REMEMBERED_LINES) this.#recent.shift();
  }

  /** The agent posted this in the real chat. If what it answers was skipped, that is a likely loss. */
  answeredBy(room: Transcript, post: TranscriptLine, reasons: Reasons): void {
    const { at, thread, quote, replyTo, to = replyTo && [replyTo.id] } = post;
    const near = this.#recent.filter(
      ({ listed: { line, ...it } }) =>
        it.room === room && (line.thread === thread || String(line.id) === thread),
    );
    const open = near.filter(({ listed: { line }, isAnswered, isBeforePost }) => {
      if (isAnswered || at - line.at > ANSWER_MS) return false;
      return to ? to.includes(line.sender?.id ?? "") : !isBeforePost;
    });
    const quoted =
      quote?.text && near.findLast(({ listed }) => listed.line.text.startsWith(quote.text));
    const explains = ({ listed: { verdict, reason, line } }: Recent): boolean =>
      verdict === "speak" &&
      at - line.at <= USUAL_ANSWER_MS[reasons[reason]?.isCall ? "toCall" : "toOther"];
    const answered =
      quoted ||
      (open.findLast(explains) ??
        open.findLast(({ listed }) => !reasons[listed.reason]?.isIntended) ??
        open.at(-1));
    this.#suspect(answered, "answered");
    for (const each of near) each.isBeforePost = true;
    for (const each of quoted ? [quoted] : open) each.isAnswered = true;
  }

  #suspect(recent: Recent | undefined, evidence: ListedLine["evidence"]): void {
    if (!recent?.mayBeLost) return;
    recent.mayBeLost = false;
    this.#lose(recent.listed, evidence);
  }

  #lose(listed: ListedLine, evidence: ListedLine["evidence"]): void {
    listed.recorded.isRight = false;
    if (evidence === "label") this.lostByLabel += 1;
    if (this.#stretches.size < MAX_STRETCHES) this.#stretches.add(listed.stretch);
    const stretch = this.#stretches.has(listed.stretch) ? listed.stretch : undefined;
    this.lost.add({ ...listed, evidence, stretch });
  }
}
