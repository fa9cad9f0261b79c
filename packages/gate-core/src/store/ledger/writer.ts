import { type Ledger, type LedgerOptions, noLedger } from "./ledger.ts";
import type { Database } from "./database.ts";
import { type Entry, recorder, transactionOf } from "./entries.ts";
import { openForWriting, setAside } from "./file.ts";
import { type LedgerProblem, problemOf } from "./problem.ts";
import { trim } from "./retention.ts";
import { HOUR_MS, ledgerPath } from "./schema.ts";

const FLUSH_AFTER_MS = 200;
const RETRY_AFTER_MS = 5000;

/** A message makes six entries, so this holds 5,000 messages while the file cannot be written. */
const MAX_WAITING = 30_000;

/** Gathers entries in memory and writes them on another thread. Opens nothing until the first one. */
export function openLedger(options: LedgerOptions): Ledger {
  const { config, log } = options;
  if (!config.enabled) return noLedger;
  const path = ledgerPath(options.stateDir);
  const waiting: Entry[] = [];
  let database: Database | undefined;
  let problem: LedgerProblem | undefined;
  let lost = 0;
  let timer: NodeJS.Timeout | undefined;
  let isIdle = true;
  let isClosed = false;
  let writing = Promise.resolve();

  function schedule(delayMs: number): void {
    clearTimeout(timer);
    isIdle = delayMs === HOUR_MS;
    if (isClosed) return;
    timer = setTimeout(() => void flush(), delayMs);
    // Only entries that can be written are worth keeping a process alive for.
    if (delayMs !== FLUSH_AFTER_MS) timer.unref();
  }

  function add(...entries: Entry[]): void {
    if (isClosed) return;
    if (waiting.length < MAX_WAITING) waiting.push(...entries);
    else if (entries[0]?.[0] === "decision") lost += 1;
    if (isIdle) schedule(FLUSH_AFTER_MS);
  }

  /** True when old rows are left to delete. */
  async function write(): Promise<boolean> {
    database ??= await openForWriting(path);
    const count = waiting.length;
    if (count > 0) await database.run(transactionOf(waiting));
    waiting.splice(0, count);
    return trim(database, config, options.now());
  }

  async function release(): Promise<void> {
    await database?.close();
    database = undefined;
  }

  async function writeOrStartAnew(): Promise<boolean> {
    try {
      return await write();
    } catch (error) {
      await release();
      if (problemOf(error, path).kind !== "damaged") throw error;
      const kept = await setAside(path, options.now());
      log.warn(`The ledger was damaged. It is now ${kept}, and a new one takes its place.`);
      return write();
    }
  }

  async function writeAndReport(): Promise<void> {
    if (!database && waiting.length === 0) return;
    try {
      const hasMore = await writeOrStartAnew();
      if (lost > 0) log.warn(`The ledger fell behind, and lacks ${lost} decisions.`);
      if (problem) log.info("The ledger is being written again.");
      [problem, lost] = [undefined, 0];
      // An idle ledger still wakes now and then, to delete what has grown too old.
      schedule(hasMore || waiting.length > 0 ? FLUSH_AFTER_MS : HOUR_MS);
    } catch (error) {
      const found = problemOf(error, path);
      if (!problem) log.warn(`${found.detail} Messages are not affected. Fix: ${found.fix}`);
      problem = found;
      schedule(RETRY_AFTER_MS);
    }
  }

  function flush(): Promise<void> {
    return (writing = writing.then(writeAndReport));
  }

  return {
    ...recorder(add, config.includeText, options.stateDir),
    flush,
    problem: () => problem,
    close() {
      if (isClosed) return writing;
      isClosed = true;
      clearTimeout(timer);
      return (writing = flush().then(async () => {
        waiting.length = 0;
        await release();
      }));
    },
  };
}
