import { fold } from "@openclaw-gates/reader";
import type { History, Line } from "../model/history.ts";
import type { Identity, Sender } from "../model/message.ts";

export const UNKNOWN_AUTHOR = "Somebody";

/** What a model is told that a line's sender is called. */
export function labelOf({ name, label }: Pick<Line, "name" | "label">): string {
  return label ?? name;
}

/** A person keeps the label that they have in these lines. A newcomer gets a number if their name is taken. */
export function labelFor(
  { id, name }: Pick<Sender, "id" | "name">,
  lines: History,
  self: Identity,
): string {
  // A thread's root may have come without its author.
  const known = lines.filter((line) => !line.isRoot || line.name !== UNKNOWN_AUTHOR);
  const own = known.findLast((line) => line.senderId === id && !line.self);
  if (own) return labelOf(own);
  const others = known.map(labelOf);
  const taken = new Set([...new Set([...others, ...self.names])].map(fold));
  let label = name;
  for (let number = 2; taken.has(fold(label)); number += 1) label = `${name} (${number})`;
  return label;
}
