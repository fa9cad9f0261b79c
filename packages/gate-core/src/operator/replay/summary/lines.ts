import { count, printable } from "../../wording.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";

const MAX_SHOWN = 20;
const MAX_TEXT = 80;

export function missedLine(
  { listed: { missedByLabel, probablyMissed } }: Tally,
  { report }: Options,
): string[] {
  const counts = [
    missedByLabel.total > 0 && `${count(missedByLabel.total)} by the labels`,
    probablyMissed.total > 0 && `${count(probablyMissed.total)} probably`,
  ].filter(Boolean);
  const where = report ? "The report names them." : "--report page.html names them.";
  return counts.length > 0 ? [`Missed: ${counts.join(", ")}. ${where}`] : [];
}

export function sentLines(
  name: string,
  { listed: { sent }, all }: Tally,
  { text }: Options,
): string {
  const shown = sent.lines.slice(0, MAX_SHOWN).map(({ line }) => {
    const words = line.text.length > MAX_TEXT ? `${line.text.slice(0, MAX_TEXT)}…` : line.text;
    const said = [line.sender?.name, text && words].filter(Boolean).join(": ");
    return `  ${printable(`${line.id}  ${said}`)}`;
  });
  const undecided =
    all.ask > 0 ? `, and whichever of ${count(all.ask)} undecided a classifier passes` : "";
  return [
    `${printable(name)} would have been sent ${count(sent.total, "message")}${undecided}.`,
    ...shown,
    ...(sent.total > shown.length ? [`  Only the first ${shown.length} are listed.`] : []),
  ].join("\n");
}
