/** What JSON leaves raw, yet could end a line, close a tag, or hide or reorder text. */
const UNSAFE = /[<>\u007f-\u009f\u2028\u2029\p{Bidi_Control}\u{e0000}-\u{e007f}]/gu;

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function escape(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(UNSAFE, (found) => found.split("").map(escapeUnit).join(""));
}

/**
 * Untrusted text as a JSON string on one line. At most `limit` characters stand between the quotes,
 * escapes included, so no choice of characters can inflate a prompt. A cut is marked with `…`.
 */
export function quote(text: string, limit: number): string {
  const whole = escape(text.slice(0, limit + 1));
  if (whole.length <= limit) return `"${whole}"`;
  let kept = "";
  for (const character of text) {
    const piece = escape(character);
    if (kept.length + piece.length >= limit) break;
    kept += piece;
  }
  return `"${kept}…"`;
}
