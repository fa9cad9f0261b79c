import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  agentRoomKey,
  covers,
  type Erasure,
  type Log,
  placeOfAgentRoom,
  readRecords,
  recordPath,
  removeRecord,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { MAX_AGE_MS, type Room, type SkippedLines, unseenIn } from "./skipped-lines.ts";

/** Changes within this time are written together. */
const SAVE_AFTER_MS = 200;

const storedLine = z.object({
  id: z.string().optional(),
  at: z.number(),
  senderId: z.string().default(""),
  name: z.string(),
  label: z.string().optional(),
  text: z.string(),
  files: z.array(z.string()).readonly().optional(),
  /** The id of its sender, where it was held for an answer that it has not had. */
  owedTo: z.string().optional(),
});
const storedRoom = z.object({
  version: z.literal(1),
  key: z.string(),
  lines: z.array(storedLine),
});

const folderOf = (stateDir: string): string => join(stateDir, "skipped");

function write(stateDir: string, key: string, lines: z.output<typeof storedLine>[]): void {
  const path = recordPath(folderOf(stateDir), key);
  const room: z.output<typeof storedRoom> = { version: 1, key, lines };
  if (lines.length > 0) writeVersionedFile(path, room);
  else removeRecord(path);
}

/** A line with no sender's id goes with anybody's on its channel. */
export function eraseStoredLines(stateDir: string, erasure: Erasure, log: Log): void {
  for (const { key, lines } of readRecords(folderOf(stateDir), storedRoom, log)) {
    const isCovered = (senderId: string): boolean =>
      covers(erasure, placeOfAgentRoom(key), senderId || erasure.person?.id);
    write(
      stateDir,
      key,
      lines.filter(({ senderId }) => !isCovered(senderId)),
    );
  }
}

interface Storing {
  readonly stateDir: string;
  /** The operator allows text on the disk. Otherwise what is there is removed. */
  readonly isAllowed: boolean;
  readonly now: number;
  readonly log: Log;
  readonly onFault: (error: unknown) => void;
}

/** Keeps skipped lines over a restart. Returns the way to stop, which writes what is left. */
export function storeSkipped(skipped: SkippedLines, storing: Storing): (() => void) | undefined {
  const { stateDir, now, log, onFault } = storing;
  if (!storing.isAllowed) return void rmSync(folderOf(stateDir), { recursive: true, force: true });
  for (const { key, lines } of readRecords(folderOf(stateDir), storedRoom, log)) {
    const room = { agent: key.slice(0, key.indexOf(" ")), place: placeOfAgentRoom(key) };
    const recent = lines.filter(({ at }) => now - at < MAX_AGE_MS);
    if (recent.length < lines.length) write(stateDir, key, recent);
    for (const { owedTo, files, ...line } of recent) {
      if (skipped.lines.find({ ...room, ...line })) continue;
      const unseen = { text: line.text, isOwed: owedTo !== undefined, files };
      skipped.lines.restore(room, { ...line, self: false, isBot: false, to: [], unseen });
    }
  }

  const changed = new Map<string, Room>();
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    for (const [key, room] of changed) {
      changed.delete(key);
      const lines = unseenIn(skipped.lines.in(room)).map((line) => {
        const { id, at, senderId, name, label, unseen } = line;
        const owedTo = unseen.isOwed ? senderId : undefined;
        return { id, at, senderId, name, label, text: unseen.text, files: unseen.files, owedTo };
      });
      try {
        write(stateDir, key, lines);
      } catch (error) {
        onFault(error);
      }
    }
  }
  const stopListening = skipped.onChange((room) => {
    changed.set(agentRoomKey(room), room);
    timer ??= setTimeout(save, SAVE_AFTER_MS).unref();
  });
  return () => {
    stopListening();
    save();
  };
}
