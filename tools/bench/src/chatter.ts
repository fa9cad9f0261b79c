import type { StubHost } from "./stub-host.ts";

export const SPEAKERS = ["Mara", "Theo", "Ines", "Ravi", "Noor"];

/** Model-written group chat of ordinary length. */
export const CHATTER = [
  "running about ten minutes late, the bus never came",
  "no worries, we have not ordered yet",
  "Theo, did you remember to take the spare keys from the kitchen drawer?",
  "yes, they are in my coat",
  "does anyone know when the pharmacy on the corner shuts on a Saturday?",
  "I think around six, but it was closed early last week because of the holiday",
  "ha, same",
  "Ines: I sent you the photos from the weekend, have a look when you get a moment",
  "the printer is jammed again and I really need those forms for tomorrow morning",
  "let's do Luigi's at 7 and walk back along the river if it stays dry",
  "sounds good to me",
];

export function pick(list: readonly string[], index: number): string {
  return list[index % list.length] ?? "";
}

/** A string of its own, as real ones are. Its wording recurs, or a long run would wait for the encoder. */
export function chatterText(index: number): string {
  return `${pick(CHATTER, index)} (${index % 50})`;
}

/** No cache has it. One in twenty is longer than the reader reads, which is its slowest case. */
export function freshText(index: number): string {
  return `${index} ${index % 20 === 0 ? CHATTER.join(" ") : pick(CHATTER, index)}`;
}

export function chatter(host: StubHost, room: number, index: number): Promise<boolean> {
  return host.dispatch(room, pick(SPEAKERS, index), chatterText(index));
}
