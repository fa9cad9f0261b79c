import { chatKey, type Place } from "./place.ts";

/** What is to be deleted. With neither field, all that is stored about chats. */
export interface Erasure {
  readonly person?: { readonly channel: string; readonly id: string };
  /** A chat's key. */
  readonly chat?: string;
}

export function covers(
  { person, chat }: Erasure,
  place: Place,
  senderId: string | undefined,
): boolean {
  if (chat !== undefined && chat !== chatKey(place)) return false;
  return (
    !person ||
    (person.channel === place.channel && person.id.toLowerCase() === senderId?.toLowerCase())
  );
}
