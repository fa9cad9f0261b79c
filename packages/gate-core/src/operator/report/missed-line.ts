import { printable } from "../wording.ts";
import { type Html, safe } from "./html.ts";

/** A decision that may be wrong, as far as it is known and may be shown. */
export interface MissedLine {
  /** Why it is listed. */
  readonly kind: string;
  /** Its id, sender, room and time. */
  readonly facts: readonly (string | false | undefined)[];
  readonly text?: string;
  readonly reason: string;
  /** What would have turned it, and how that is typed. */
  readonly remedy?: { readonly words: string; readonly code?: string };
}

export function missedLines(lines: readonly MissedLine[]): Html {
  const items = lines.map(({ kind, facts, text, reason, remedy }) => {
    const known = facts.flatMap((fact) => (fact ? safe` · <bdi>${printable(fact)}</bdi>` : []));
    const code = remedy?.code && safe` <code>${printable(remedy.code)}</code>`;
    return safe`<li><small><b>${kind}</b>${known}</small>${[
      text && safe`<q dir="auto">${printable(text)}</q>`,
      safe`<p>${reason}</p>`,
      remedy && safe`<p>${remedy.words}${code}</p>`,
    ]}</li>`;
  });
  return safe`<ol class="missed">${items}</ol>`;
}
