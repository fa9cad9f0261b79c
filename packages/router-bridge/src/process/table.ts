import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

export interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  /** Its session, or its process group where the system does not show sessions. */
  readonly session: number;
  /** When it started, on the table's own scale. Tells a process from a later one with its pid. */
  readonly started: number;
}

/** The machine's running processes. Zombies are left out. */
export interface ProcessTable {
  /** Start times can be compared only within one epoch. */
  epoch(): string;
  list(): Promise<readonly ProcessRow[]>;
  startOf(pid: number): Promise<number | undefined>;
  /** Whether a process was started with this `NAME=value`. False where that cannot be seen. */
  hasVariable(pid: number, entry: string): Promise<boolean>;
}

function readStat(pid: number): (ProcessRow & { ended: boolean }) | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    // The program's name comes first, and may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const [state, parent, , session] = fields;
    return {
      pid,
      parent: Number(parent),
      session: Number(session),
      started: Number(fields[19]),
      ended: state === "Z" || state === "X",
    };
  } catch {
    return undefined;
  }
}

const procTable: ProcessTable = {
  epoch: () => readFileSync("/proc/sys/kernel/random/boot_id", "latin1").trim(),
  list: () =>
    Promise.resolve(
      readdirSync("/proc")
        .flatMap((name) => (/^\d+$/.test(name) ? (readStat(Number(name)) ?? []) : []))
        .filter((row) => !row.ended),
    ),
  startOf: (pid) => Promise.resolve(readStat(pid)?.started),
  hasVariable: (pid, entry) =>
    readFile(`/proc/${pid}/environ`).then(
      (variables) => variables.includes(`${entry}\0`),
      () => false,
    ),
};

async function listWithPs(): Promise<ProcessRow[]> {
  const columns = ["pid", "ppid", "pgid", "stat", "lstart"].flatMap((name) => ["-o", `${name}=`]);
  const { stdout } = await promisify(execFile)("/bin/ps", ["-A", ...columns], {
    env: { LC_ALL: "C", TZ: "UTC" },
    maxBuffer: 2 ** 24,
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.+)$/gm)].map(
    ([, pid, parent, group, started]) => ({
      pid: Number(pid),
      parent: Number(parent),
      session: Number(group),
      started: Date.parse(`${started} UTC`),
    }),
  );
}

/** For macOS and the BSDs, which have no /proc. */
export const psTable: ProcessTable = {
  epoch: () => "calendar",
  list: listWithPs,
  startOf: async (pid) => (await listWithPs()).find((row) => row.pid === pid)?.started,
  hasVariable: () => Promise.resolve(false),
};

export const systemTable = process.platform === "linux" ? procTable : psTable;
