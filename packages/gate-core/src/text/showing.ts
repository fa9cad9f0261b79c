/** One line, without the characters that move a terminal's cursor or turn text around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ");
}

/**
 * A code span that ends where it should. Channels without code spans, and the host's own reply
 * directives, would still act on tags, links and `MEDIA:`, so a zero-width space breaks those.
 */
export function inertInChat(text: string): string {
  const broken = printable(text).replace(
    /(?<![\p{L}\p{N}])@|[<[]|MEDIA(?=:)|:(?=\/\/)/giu,
    "$&\u200b",
  );
  return `\`${broken.replaceAll("`", "'") || " "}\``;
}

const GRAPHEMES = new Intl.Segmenter();

/** At most that many code units and an ellipsis. It cuts no emoji or letter in half. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, GRAPHEMES.segment(text).containing(length)?.index)}…`;
}
