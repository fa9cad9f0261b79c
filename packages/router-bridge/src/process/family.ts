import { setTimeout as sleep } from "node:timers/promises";
import type { ProcessRow, ProcessTable } from "./table.ts";

/** Set for each child, with a value of its own. Descendants inherit it wherever they move. */
export const MARKER = "OPENCLAW_ROUTER_PROCESS";

const GRACE_MS = 1500;
const MAX_KILL_ROUNDS = 60;
const POLL_MS = 25;

/** The process that was started, in a session of its own. */
export interface RootProcess {
  readonly marker: string;
  readonly pid: number;
  readonly started: number;
}

/** A process and its descendants. */
export interface Family {
  /** Finds the members, and remembers them for when they have lost their parent. */
  survey(): Promise<readonly ProcessRow[]>;
  /** Sends SIGTERM, and SIGKILL after a grace period. Returns the pids that outlived both. */
  end(): Promise<readonly number[]>;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended, or runs as another user; the next survey tells which.
  }
}

/**
 * `watched` says that the root process ran until a moment ago, so a session under its pid is still its
 * own. After a crash that pid may have gone to a stranger.
 */
export function familyOf(root: RootProcess, table: ProcessTable, watched: boolean): Family {
  let known = new Map([[root.pid, root.started]]);

  async function survey(): Promise<ProcessRow[]> {
    const all = await table.list();
    const ownSession = all.find(({ pid }) => pid === process.pid)?.session;
    const candidates = all.filter(
      (row) => row.started >= root.started && row.session !== ownSession,
    );
    const members = new Map<number, ProcessRow>();

    function adopt(row: ProcessRow): void {
      if (members.has(row.pid)) return;
      members.set(row.pid, row);
      // A session can be inherited but never joined, so one with a member holds only members.
      for (const other of candidates) {
        if (other.parent === row.pid || other.session === row.session) adopt(other);
      }
    }

    for (const row of candidates) {
      if (known.get(row.pid) === row.started || (watched && row.session === root.pid)) adopt(row);
    }
    for (const row of candidates) {
      if (members.has(row.pid)) continue;
      if (await table.hasVariable(row.pid, `${MARKER}=${root.marker}`)) adopt(row);
    }
    known = new Map([...members.values()].map((row) => [row.pid, row.started]));
    return [...members.values()];
  }

  return {
    survey,
    async end() {
      const killFrom = performance.now() + GRACE_MS;
      const asked = new Set<number>();
      for (let kills = 0; ;) {
        let members = await survey();
        // One survey can miss a process that is forked while its parent exits.
        if (members.length === 0) members = await survey();
        const pids = members.map(({ pid }) => pid);
        if (pids.length === 0 || kills === MAX_KILL_ROUNDS) return pids;
        const force = performance.now() > killFrom;
        if (force) kills += 1;
        for (const pid of pids) {
          if (force || !asked.has(pid)) signal(pid, force ? "SIGKILL" : "SIGTERM");
          asked.add(pid);
        }
        await sleep(POLL_MS);
      }
    },
  };
}
