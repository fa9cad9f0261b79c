import {
  type Log,
  parseJson,
  readVersionedFile,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import * as z from "zod";

const MAX_SESSIONS = 1000;

const sessionsFile = z.object({
  version: z.literal(1),
  /** Binding and ACP session id, the most recently opened last. */
  sessions: z.array(z.tuple([z.string(), z.string()])),
});

/** A binding is this as JSON: the harness, the directory, who shares the session, and its generation. */
const bindingParts = z.tuple([z.string(), z.string(), z.string()], z.string());

export interface StoredSession {
  readonly id: string;
  readonly harnessId: string;
  readonly binding: string;
}

export interface SessionIds {
  get(binding: string): string | undefined;
  set(binding: string, id: string): void;
  /** The sessions that may hold something of these rooms, or all. */
  of(rooms: readonly string[] | undefined): StoredSession[];
  drop(sessions: readonly StoredSession[]): void;
}

/** A chat covers its threads, a thread shares its chat's session, and every room shares a named one. */
function overlaps(sharers: string, room: string): boolean {
  const isWithin = (inner: string, outer: string): boolean => inner.startsWith(`${outer}:topic:`);
  return (
    sharers === room ||
    sharers.startsWith("key:") ||
    isWithin(sharers, room) ||
    isWithin(room, sharers)
  );
}

/** Which ACP session each binding resumes. Read anew each time, since it is needed only at a start. */
export function sessionIds(path: string, log: Log): SessionIds {
  function read(): [string, string][] {
    const { value, setAside } = readVersionedFile(path, sessionsFile);
    if (setAside) log.warn(`the list of ACP sessions was damaged, and is now ${setAside}`);
    return value?.sessions ?? [];
  }

  function write(sessions: [string, string][]): void {
    const file: z.output<typeof sessionsFile> = { version: 1, sessions };
    writeVersionedFile(path, file);
  }

  return {
    get: (binding) => read().findLast(([known]) => known === binding)?.[1],
    set(binding, id) {
      // One that has been replaced stays listed, so that it can still be erased.
      const others = read().filter(([known, knownId]) => known !== binding || knownId !== id);
      write([...others.slice(1 - MAX_SESSIONS), [binding, id]]);
    },
    of: (rooms) =>
      read().flatMap(([binding, id]) => {
        const [harnessId = "", , sharers = ""] =
          bindingParts.safeParse(parseJson(binding)).data ?? [];
        const isMeant = rooms?.some((room) => overlaps(sharers, room)) ?? true;
        return isMeant ? { id, harnessId, binding } : [];
      }),
    drop(sessions) {
      const gone = new Set(sessions.map(({ id }) => id));
      if (gone.size > 0) write(read().filter(([, id]) => !gone.has(id)));
    },
  };
}
