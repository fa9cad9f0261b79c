import { clip } from "../clip.ts";
import { type Named, namingsIn } from "../names.ts";
import { plain } from "../words.ts";
import type { Pieces } from "./pieces.ts";

// Changing anything here changes what the weights mean: train again.

/** The time of a reading grows with its pieces. Of a long text these many of each end are read. */
const KEPT = { start: 32, end: 14 } as const;
/** More than those pieces can spell. */
export const MAX_READ_LENGTH = 400;
const LINK = /\b(?:https?:\/\/|www\.)[!-~]+/gu;
const MARK = { none: 0, name: 1, likeName: 2 } as const;

/** What the encoder is shown of a text. */
export interface Tokens {
  readonly pieces: readonly number[];
  /** For each piece, whether it is in the agent's name. So any name serves, in any script. */
  readonly marks: readonly number[];
}

export function tokensOf(text: string, self: Named, vocabulary: Pieces): Tokens {
  const read = plain(clip(text, MAX_READ_LENGTH)).replace(LINK, "http://");
  const namings = namingsIn(read, [self], [self]);
  const tokens: { piece: number; mark: number }[] = [];
  for (const { 0: word, index } of read.matchAll(/\S+/gu)) {
    let start = index;
    for (const cut of vocabulary.cut(word)) {
      const end = index + cut.end;
      const naming = namings.find((it) => it.start < end && it.end > start);
      const mark = naming ? (naming.isExact ? MARK.name : MARK.likeName) : MARK.none;
      tokens.push({ piece: cut.piece, mark });
      start = end;
    }
  }
  tokens.splice(KEPT.start, tokens.length - KEPT.start - KEPT.end);
  return {
    pieces: [vocabulary.opening, ...tokens.map(({ piece }) => piece), vocabulary.closing],
    marks: [MARK.none, ...tokens.map(({ mark }) => mark), MARK.none],
  };
}
