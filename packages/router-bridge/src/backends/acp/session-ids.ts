import { type Log, readVersionedFile, writeVersionedFile } from "@openclaw-gates/gate-core";
import * as z from "zod";

const MAX_SESSIONS = 1000;

const sessionsFile = z.object({
  version: z.literal(1),
  /** Binding and ACP session id, the most recently opened last. */
  sessions: z.array(z.tuple([z.string(), z.string()])),
});

/** Which ACP session each binding resumes. Read anew each time, since it is needed only at a start. */
export function sessionIds(
  path: string,
  log: Log,
): { get(binding: string): string | undefined; set(binding: string, id: string): void } {
  function read(): [string, string][] {
    const { value, setAside } = readVersionedFile(path, sessionsFile);
    if (setAside) log.warn(`the list of ACP sessions was damaged, and is now ${setAside}`);
    return value?.sessions ?? [];
  }

  return {
    get: (binding) => read().find(([known]) => known === binding)?.[1],
    set(binding, id) {
      const others = read().filter(([known]) => known !== binding);
      const file: z.output<typeof sessionsFile> = {
        version: 1,
        sessions: [...others.slice(1 - MAX_SESSIONS), [binding, id]],
      };
      writeVersionedFile(path, file);
    },
  };
}
