import type { Transcript } from "@openclaw-gates/chat-exports";

/** Rooms of one name are told apart by their files, and a file that is given twice by a number. */
export function roomNames(rooms: readonly Transcript[]): Map<Transcript, string> {
  const names = new Map<Transcript, string>();
  for (const [name, namesakes] of Map.groupBy(rooms, (room) => room.name)) {
    const havePaths = new Set(namesakes.map(({ path }) => path)).size === namesakes.length;
    for (const [index, room] of namesakes.entries()) {
      const told = `${name} (${havePaths ? room.path : index + 1})`;
      names.set(room, namesakes.length === 1 ? name : told);
    }
  }
  return names;
}
