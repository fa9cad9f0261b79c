import type { GateKind } from "../../../model/gate-kind.ts";
import { shortened } from "../../../text/showing.ts";
import { count, printable } from "../../wording.ts";
import type { LineList } from "../listed-lines.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";
import { whenWritten } from "./times.ts";

const MAX_SHOWN = 20;
const MAX_TEXT = 80;

/** What the saving cost. `total` is absent where the files hold nothing to check the gate against. */
export function losses(
  { listed, ownLines }: Tally,
  { followsRoom, claimed }: GateKind,
): { name: string; total?: number; detail: string } {
  const { lost, lostByLabel, labelled } = listed;
  const name = followsRoom ? "Likely lost" : `Wrongly ${claimed}`;
  if (lost.total === 0 && labelled === 0 && (ownLines === 0 || !followsRoom)) {
    const lacking = followsRoom ? "no labels and no answers of the agent's" : "no labels";
    return { name, detail: `there are ${lacking} to check against` };
  }
  if (lost.total === 0)
    return { name, total: 0, detail: `no ${claimed} line is known to be for the agent` };
  const likely = lost.total - lostByLabel;
  if (likely === 0)
    return { name, total: lost.total, detail: `${claimed}, but labelled as for the agent` };
  const more = lostByLabel > 0 ? `, or, for ${count(lostByLabel)}, labelled as for it` : "";
  return {
    name,
    total: lost.total,
    detail: `${claimed}, but answered by the agent or asked again${more}`,
  };
}

export function lossLine(tally: Tally, kind: GateKind, { report }: Options): string {
  const { name, total, detail } = losses(tally, kind);
  const where = report ? " The report names them." : " --report page.html names them.";
  const amount = total === undefined ? "not known" : count(total, "message");
  return `${name}: ${amount} (${detail}).${total ? where : ""}`;
}

/** The first few of the lines, one in a row. */
export function listOf({ lines, total }: LineList, { text }: Options): string[] {
  const shown = lines.slice(0, MAX_SHOWN).map((listed) => {
    const { sender, text: words } = listed.line;
    const said = [sender?.name, text && shortened(words, MAX_TEXT)].filter(Boolean).join(": ");
    const note = listed.note === undefined ? "" : `  (${listed.note})`;
    return `  ${printable(`${whenWritten(listed)}  ${said}${note}`)}`;
  });
  return total > shown.length ? [...shown, `  Only the first ${shown.length} are listed.`] : shown;
}

export function sentLines(
  name: string,
  { listed: { sent }, all }: Tally,
  options: Options,
): string {
  const undecided =
    all.ask > 0 ? `, and whichever of ${count(all.ask)} undecided a classifier passes` : "";
  return [
    `${printable(name)} would have been sent ${count(sent.total, "message")}${undecided}.`,
    ...listOf(sent, options),
  ].join("\n");
}
