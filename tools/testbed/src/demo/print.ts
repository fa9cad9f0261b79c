import { styleText } from "node:util";
import type { LoggedDecision } from "../gates.ts";
import type { ModelRequest } from "../provider/request.ts";

const LINE_WIDTH = 56;

export function heading(text: string): void {
  console.log(`\n${styleText("bold", text)}`);
}

export function aside(text: string): void {
  console.log(styleText("dim", text));
}

/** Chat text must not steer the terminal. */
function cell(speaker: string, text: string): string {
  const line = `${speaker}: ${text}`.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ");
  const cut = line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH - 1)}…` : line;
  return `  ${cut.toWellFormed().padEnd(LINE_WIDTH)}`;
}

export function verdictOf({ verdict, reason, score, failure }: LoggedDecision): string {
  const colour = verdict === "skip" ? "yellow" : "green";
  const scored = score === undefined ? "" : ` ${score.toFixed(2)}`;
  const failed = failure === undefined || failure === "no_classifier" ? "" : ` (${failure})`;
  return `${styleText(colour, verdict.toUpperCase().padEnd(5))} ${reason}${scored}${failed}`;
}

export function printLine(speaker: string, text: string, ...verdicts: string[]): void {
  console.log(`${cell(speaker, text)}  ${verdicts.join(`\n${" ".repeat(LINE_WIDTH + 4)}`)}`);
}

export function printReply(agent: string, text: string): void {
  for (const line of text.split("\n").filter(Boolean)) {
    console.log(styleText("cyan", cell(`  ↳ ${agent}`, line).trimEnd()));
  }
}

export function printUse(label: string, requests: readonly ModelRequest[]): void {
  const tokens = requests.reduce((sum, request) => sum + request.tokens, 0).toLocaleString("en");
  const calls = String(requests.length).padStart(4);
  console.log(`  ${label.padEnd(18)}${calls} main-model calls ${tokens.padStart(11)} input tokens`);
}
