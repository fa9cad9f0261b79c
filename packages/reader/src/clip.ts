/** Longer text is cut before any step reads it, so that no message is slow to decide. */
export const MAX_TEXT_LENGTH = 4000;

/** Keeps both ends of an overlong text, since names and questions gather there. */
export function clip(text: string, limit: number = MAX_TEXT_LENGTH): string {
  if (text.length <= limit) return text;
  const tail = Math.floor(limit / 4);
  const clipped = `${text.slice(0, limit - tail - 1)}…${text.slice(-tail)}`;
  // A slice would keep the whole original alive; the round trip copies, and mends a cut surrogate.
  return Buffer.from(clipped).toString();
}
