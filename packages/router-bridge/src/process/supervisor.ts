import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import {
  type Log,
  readVersionedFile,
  type Registry,
  sharedValue,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { type Family, familyOf, MARKER } from "./family.ts";
import { type ProcessTable, systemTable } from "./table.ts";

const SURVEY_INTERVAL_MS = 1000;
const STDERR_KEPT = 4096;
const DRAIN_MS = 1000;

const rootProcessFile = z.object({
  version: z.literal(1),
  epoch: z.string(),
  marker: z.uuid(),
  pid: z.int().min(2),
  started: z.number(),
});

export interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** For a child that sees other paths than the gateway does. */
  readonly pathOf?: Child["pathOf"];
  /** What to tell the chat if this output shows that the sandbox was in the way. */
  readonly refusalIn?: (output: string) => string | undefined;
  /**
   * Removes what was made for it, and returns what the chat should be told. Whoever launches it
   * calls this, once it has ended and its files are read.
   */
  readonly cleanUp?: () => readonly string[];
}

export interface Child {
  readonly stdin: Writable;
  /** Read it at once: Node discards what nobody listens for when the process exits. */
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** The exit code or signal, once every descendant has ended too and the output is read. */
  readonly ended: Promise<number | string>;
  stderrTail(): string;
  /** Where the gateway finds a file that the child names. Nothing if it is out of the child's bounds. */
  readonly pathOf: (path: string) => string | undefined;
  /** Ends the process and its descendants. */
  end(): Promise<void>;
}

export interface Supervisor {
  /** Starts a program without a shell, and hands it to `use` before it can have written. */
  start<Result>(launch: Launch, use: (child: Child) => Result): Promise<Awaited<Result>>;
  /** Ends what an earlier gateway left running. */
  endOrphans(): Promise<void>;
  /** Ends every child, and starts no more. */
  close(): Promise<void>;
}

interface SupervisorOptions {
  /** Holds a file for each running child. */
  readonly folder: string;
  readonly log: Log;
  readonly registry: Registry;
  readonly table?: ProcessTable;
}

const sharedMarkers = sharedValue(
  { name: "router.markers", version: 1, bound: "one for each running child" },
  () => new Set<string>(),
);

export function createSupervisor(options: SupervisorOptions): Supervisor {
  const { folder, log, registry, table = systemTable } = options;
  const running = sharedMarkers(registry);
  const children = new Set<Child>();
  let closed = false;
  const fileOf = (marker: string): string => join(folder, `${marker}.json`);

  async function dissolve(family: Family, marker: string): Promise<void> {
    const left = await family.end();
    if (left.length > 0) log.warn(`could not end process ${left.join(", ")}. Fix: end it by hand.`);
    rmSync(fileOf(marker), { force: true });
  }

  async function watch(pid: number, marker: string, over: Promise<unknown>): Promise<void> {
    const root = { marker, pid, started: (await table.startOf(pid)) ?? 0 };
    const family = familyOf(root, table, true);
    const surveys = setInterval(() => void family.survey().catch(() => []), SURVEY_INTERVAL_MS);
    try {
      const file: z.output<typeof rootProcessFile> = { version: 1, epoch: table.epoch(), ...root };
      writeVersionedFile(fileOf(marker), file);
      await over;
    } finally {
      clearInterval(surveys);
      await dissolve(family, marker);
    }
  }

  return {
    async start<Result>(
      { argv, cwd, env, pathOf = (path) => path }: Launch,
      use: (child: Child) => Result,
    ): Promise<Awaited<Result>> {
      if (closed) throw new Error("the plugin is stopping");
      const [program = "", ...args] = argv;
      const marker = randomUUID();
      const spawned = spawn(program, args, {
        cwd,
        env: { ...env, [MARKER]: marker },
        detached: true,
      });
      const { pid, stdin, stdout, stderr } = spawned;
      if (pid === undefined) throw (await once(spawned, "error"))[0];
      running.add(marker);

      let tail = "";
      stderr.setEncoding("utf8").on("data", (text: string) => {
        tail = (tail + text).slice(-STDERR_KEPT);
      });
      // A child may exit without reading its input; its exit tells the rest.
      stdin.on("error", () => undefined);
      const over = Promise.withResolvers<unknown>();
      const drained = Promise.withResolvers<unknown>();
      spawned.on("exit", over.resolve).on("close", drained.resolve).on("error", over.resolve);

      const ended = watch(pid, marker, over.promise)
        .catch((error: unknown) => {
          log.warn(`could not supervise a process, so it was ended: ${String(error)}`);
          spawned.kill("SIGKILL");
        })
        .then(async () => {
          // A descendant that got away may hold the pipes open for ever.
          const patience = setTimeout(drained.resolve, DRAIN_MS);
          await drained.promise;
          clearTimeout(patience);
          for (const stream of [stdin, stdout, stderr]) stream.destroy();
          running.delete(marker);
          children.delete(child);
          return spawned.exitCode ?? spawned.signalCode ?? "SIGKILL";
        });
      const child: Child = {
        stdin,
        stdout,
        stderr,
        ended,
        stderrTail: () => tail,
        pathOf,
        async end() {
          over.resolve(undefined);
          await ended;
        },
      };
      children.add(child);
      return await use(child);
    },

    async endOrphans() {
      const names = existsSync(folder) ? readdirSync(folder) : [];
      const orphans = names.filter(
        (name) => name.endsWith(".json") && !running.has(basename(name, ".json")),
      );
      await Promise.all(
        orphans.map(async (name) => {
          const { value, setAside } = readVersionedFile(join(folder, name), rootProcessFile);
          if (setAside) log.warn(`a process record was damaged, and is now ${setAside}`);
          if (!value) return;
          if (value.epoch !== table.epoch()) rmSync(join(folder, name));
          else await dissolve(familyOf(value, table, false), value.marker);
        }),
      );
    },

    async close() {
      closed = true;
      await Promise.all([...children].map((child) => child.end()));
    },
  };
}
