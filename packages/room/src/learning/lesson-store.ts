import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import {
  type Log,
  readRecords,
  readVersionedFile,
  recordPath,
  removeRecord,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import { type Lessons, storedLessons } from "./lessons.ts";

const MAX_CHATS_IN_MEMORY = 2000;

/** Where lessons are kept. Errors of the disk are thrown. */
export interface LessonStore {
  get(agent: string, chat: string): Lessons | undefined;
  set(lessons: Lessons): void;
  all(): Lessons[];
  /** Without a chat, every one. */
  erase(chat?: string): void;
}

const keyOf = ({ agent, chat }: Pick<Lessons, "agent" | "chat">): string => `${agent} ${chat}`;

export function lessonsInMemory(): LessonStore {
  const kept = new LRUCache<string, Lessons>({ max: MAX_CHATS_IN_MEMORY });
  return {
    get: (agent, chat) => kept.get(keyOf({ agent, chat })),
    set: (lessons) => void kept.set(keyOf(lessons), lessons),
    all: () => [...kept.values()],
    erase(chat) {
      for (const lessons of [...kept.values()]) {
        if (chat === undefined || lessons.chat === chat) kept.delete(keyOf(lessons));
      }
    },
  };
}

/** For a trial. It keeps changes to itself, and a line knows only the marks on earlier ones. */
export function lessonsOver(real: LessonStore, now: () => number): LessonStore {
  const own = lessonsInMemory();
  return {
    ...own,
    get(agent, chat) {
      const taught = real.get(agent, chat);
      const lessons = own.get(agent, chat) ?? taught;
      return lessons && { ...lessons, marks: taught?.marks.filter(({ at }) => at < now()) ?? [] };
    },
  };
}

function withoutSpellings(lessons: Lessons): Lessons {
  return { ...lessons, words: lessons.words.map((word) => ({ ...word, spelling: undefined })) };
}

/** A file for each agent and chat. The terminal changes them too, so each use checks the file's stamp. */
export function lessonsOnDisk(stateDir: string, storesText: boolean, log: Log): LessonStore {
  const folder = join(stateDir, "learnt");
  const read = new LRUCache<string, { stamp: string; lessons?: Lessons }>({
    max: MAX_CHATS_IN_MEMORY,
  });

  function stampOf(path: string): string | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
  }

  function set(lessons: Lessons): void {
    const path = recordPath(folder, keyOf(lessons));
    writeVersionedFile(path, storesText ? lessons : withoutSpellings(lessons));
    read.set(path, { stamp: stampOf(path) ?? "", lessons });
  }

  function all(): Lessons[] {
    const stored = readRecords(folder, storedLessons, log);
    return stored.map((lessons) => get(lessons.agent, lessons.chat) ?? lessons);
  }

  function get(agent: string, chat: string): Lessons | undefined {
    const path = recordPath(folder, keyOf({ agent, chat }));
    const stamp = stampOf(path);
    if (stamp === undefined) return undefined;
    const known = read.get(path);
    if (known?.stamp === stamp) return known.lessons;
    const { value: lessons, setAside } = readVersionedFile(path, storedLessons);
    if (setAside) {
      log.warn(`What one room had taught was damaged or too new, and is now ${setAside}.`);
    }
    read.set(path, { stamp, lessons });
    // The operator has withdrawn leave to store text since.
    if (!storesText && lessons?.words.some(({ spelling }) => spelling)) set(lessons);
    return lessons;
  }

  return {
    get,
    set,
    all,
    erase(chat) {
      if (chat === undefined) return rmSync(folder, { recursive: true, force: true });
      for (const lessons of all()) {
        if (lessons.chat === chat) removeRecord(recordPath(folder, keyOf(lessons)));
      }
    },
  };
}
