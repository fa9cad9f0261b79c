/** A long key keeps its ends around the first mark, and a short one becomes the second. */
const MASK = /…|\*\*\*/u;
/** With fewer characters left, a masked id could be any other. */
const MIN_SHOWN = 8;

/** Whether the host's log means this id. It masks each part of a random id that looks like a key. */
export function isLoggedId(logged: string | undefined, id: string): boolean {
  if (logged === undefined || !MASK.test(logged)) return logged === id;
  const shown = logged.split(MASK);
  if (shown.join("").length < MIN_SHOWN) return false;
  const literal = shown.map((part) => part.replace(/[^\w-]/gu, "\\$&"));
  return new RegExp(`^${literal.join(".+")}$`).test(id);
}

/** Whether a piece of the log names this room, in either case, and masked or not. */
export function namesRoom(logged: string, roomId: string): boolean {
  const [text, id] = [logged.toLowerCase(), roomId.toLowerCase()];
  return text.includes(id) || text.split(/[\s":]/u).some((word) => isLoggedId(word, id));
}
