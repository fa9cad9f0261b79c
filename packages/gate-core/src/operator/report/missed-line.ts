import { shortened } from "../../text/showing.ts";
import { printable } from "../wording.ts";
import { type Html, safe } from "./html.ts";

const MAX_TEXT = 500;

/** A decision that may be wrong, as far as it is known and may be shown. */
export interface MissedLine {
  /** What its entry begins with, in bold. */
  readonly kind: string;
  /** Such as its sender and its room. */
  readonly facts: readonly (string | false | undefined)[];
  readonly text?: string;
  readonly reason: string;
  /** What would have turned it, and how that is typed in each place. */
  readonly remedy?: {
    readonly words: string;
    readonly commands?: Readonly<Record<string, string>>;
  };
}

export function missedLines(lines: readonly MissedLine[]): Html {
  const items = lines.map(({ kind, facts, text, reason, remedy }) => {
    const known = facts.flatMap((fact) => (fact ? safe` · <bdi>${printable(fact)}</bdi>` : []));
    const commands = Object.entries(remedy?.commands ?? {}).map(
      ([where, command]) => safe`<p>${where}: <code>${printable(command)}</code></p>`,
    );
    return safe`<li><small><b>${kind}</b>${known}</small>${[
      text && safe`<q dir="auto">${printable(shortened(text, MAX_TEXT))}</q>`,
      safe`<p>${reason}</p>`,
      remedy && safe`<p>${remedy.words}</p>${commands}`,
    ]}</li>`;
  });
  return safe`<ol class="missed">${items}</ol>`;
}
