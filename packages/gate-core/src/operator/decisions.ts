import * as z from "zod";
import { profileOf } from "../channels/profiles.ts";
import type { GateLogic } from "../gate/gate.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { claims } from "../model/decision.ts";
import { placeOfRoom } from "../model/place.ts";
import { VERDICT_WORDS } from "../model/reasons.ts";
import { flag, optional } from "../store/ledger/reader.ts";
import { shortened } from "../text/showing.ts";
import { wantsDetails } from "./details.ts";
import { verdict } from "./figures.ts";
import type { ToolRequest } from "./request.ts";
import { ago, scaled } from "./wording.ts";

/** The columns that `storedDecision` reads. */
export const DECISION_COLUMNS = `id, at, room, agent, message_id AS messageId, verdict, reason, step,
  score, threshold, applied, ms, failure, text, mark`;

export const storedDecision = z.object({
  id: z.number(),
  at: z.number().transform((at) => new Date(at)),
  room: z.string(),
  agent: z.string(),
  messageId: optional(z.string()),
  verdict,
  reason: z.string(),
  step: z.string(),
  score: optional(z.number()),
  threshold: optional(z.number()),
  applied: flag,
  ms: z.number(),
  failure: optional(z.string()),
  text: optional(z.string()),
  mark: optional(z.enum(["wrong", "right", "likely_miss"])),
});

export type StoredDecision = z.output<typeof storedDecision>;

/** A gate's threshold setting is on its classifier's scale. The reader's runs from 0 to 1. */
export function scaleOf(step: string, threshold: GateLogic["threshold"]): number {
  return step === "classifier" ? (threshold?.scale ?? 1) : 1;
}

const OPENING_LENGTH = 80;

/** Enough of a decision's line for an owner to know it again, while the gateway remembers it. */
export function recallLine(
  { engine }: GateRuntime,
  { room, agent, messageId: id, at }: StoredDecision,
): { name: string; opening: string; link?: string } | undefined {
  const place = placeOfRoom(room);
  const line = engine.lines.find({ agent, place, id, at: at.getTime() });
  if (!line) return undefined;
  return {
    name: line.name,
    opening: shortened(line.text || (line.hasMedia ? "[attachment]" : ""), OPENING_LENGTH),
    link: id === undefined ? undefined : profileOf(place.channel).linkTo?.(place, id, line.space),
  };
}

/** What became of its message. A claim in shadow changed nothing, and must not read as if it had. */
export function outcomeWords({
  verdict,
  applied,
}: Pick<StoredDecision, "verdict" | "applied">): string {
  if (applied || !claims(verdict)) return VERDICT_WORDS[verdict];
  return `would have ${verdict === "skip" ? "" : "been "}${VERDICT_WORDS[verdict]}`;
}

export const MARKS = { wrong: "marked wrong", right: "marked right", likely_miss: "a likely miss" };

/** One line: `#12, 3 min ago, Theo wrote "is it…": stayed quiet, because …`. Its score is a detail. */
export function describeDecision(decision: StoredDecision, request: ToolRequest): string {
  const { runtime, audience, selection } = request;
  const { id, at, score, threshold, failure, mark, text } = decision;
  const scale = scaleOf(decision.step, runtime.logic.threshold);
  // A guest may have joined after the line was written, or it may have been deleted since.
  const line = audience.isOwner ? recallLine(runtime, decision) : undefined;
  const words = line?.opening ?? (audience.isOwner && text);
  const heading = [
    `#${id}`,
    ago(at.getTime(), runtime.services.now()),
    selection.rooms?.length !== 1 &&
      `in ${audience.quote(runtime.engine.roomNames.labelOf(decision.room))}`,
    decision.agent !== request.agent && `for ${audience.quote(decision.agent)}`,
    [line && `${audience.quote(line.name)} wrote`, words && audience.quote(words)]
      .filter(Boolean)
      .join(" "),
  ];
  const details = [
    score !== undefined && `score ${scaled(score, scale)}`,
    threshold !== undefined && `threshold ${scaled(threshold, scale)}`,
    failure !== "no_classifier" && failure,
  ];
  const notes = [
    ...(wantsDetails(request) ? details : []),
    !decision.applied && "the gate was only watching",
    mark && MARKS[mark],
  ].filter(Boolean);
  return [
    `${heading.filter(Boolean).join(", ")}: ${outcomeWords(decision)}, because ${runtime.explain(decision.reason)}`,
    notes.length > 0 && `(${notes.join(", ")})`,
    line?.link,
  ]
    .filter(Boolean)
    .join(" ");
}
