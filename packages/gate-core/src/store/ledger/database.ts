import { Worker } from "node:worker_threads";
import { LedgerError } from "./problem.ts";

export type Value = string | number | null;

/** A statement, run once for each list of parameters. Without `each` it may be a whole script. */
export interface Statement {
  readonly sql: string;
  readonly each?: readonly (readonly Value[] | Readonly<Record<string, Value>>)[];
}

/** By primary result code: https://sqlite.org/rescode.html */
const KINDS: Readonly<Record<number, LedgerError["kind"]>> = {
  5: "locked",
  6: "locked",
  11: "damaged",
  13: "full",
  26: "damaged",
};

const OPTIONS = { timeout: 500, allowUnknownNamedParameters: true };

/** Source text rather than a file, so that it survives any bundler. It knows nothing of the ledger. */
const EXECUTOR = `
const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
let db;
function run({ sql, each }) {
  if (!each) return db.exec(sql) ?? [];
  const statement = db.prepare(sql);
  return each.flatMap((values) => Array.isArray(values) ? statement.all(...values) : statement.all(values));
}
parentPort.on("message", (statements) => {
  if (!statements) {
    db?.close();
    return parentPort.close();
  }
  try {
    db ??= new (process.getBuiltinModule("node:sqlite").DatabaseSync)(workerData.path, workerData.options);
    parentPort.postMessage({ rows: statements.map(run) });
  } catch (error) {
    if (db?.isTransaction) db.exec("ROLLBACK");
    parentPort.postMessage({ message: error.message, errcode: error.errcode });
  }
});`;

type Outcome = { rows: unknown[][] } | { message: string; errcode?: number };

/** SQLite on a thread of its own, so that neither a slow disk nor a long query stalls the gateway. */
export class Database {
  readonly #worker: Worker;
  readonly #waiting: PromiseWithResolvers<unknown[][]>[] = [];
  readonly #exited = Promise.withResolvers<undefined>();
  #ended: LedgerError | undefined;
  #isClosing = false;

  constructor(path: string) {
    const workerData = { path, options: OPTIONS };
    // The host's loaders and flags are of no use here, and slow the start.
    this.#worker = new Worker(EXECUTOR, { eval: true, execArgv: [], workerData });
    this.#worker.on("message", (outcome: Outcome) => {
      const request = this.#waiting.shift();
      if (this.#waiting.length === 0 && !this.#isClosing) this.#worker.unref();
      if ("rows" in outcome) request?.resolve(outcome.rows);
      else request?.reject(new LedgerError(outcome.message, KINDS[(outcome.errcode ?? 0) & 0xff]));
    });
    this.#worker.on("error", (error: Error) => (this.#ended = new LedgerError(error.message)));
    this.#worker.once("exit", () => {
      this.#ended ??= new LedgerError("the database is closed");
      for (const request of this.#waiting.splice(0)) request.reject(this.#ended);
      this.#exited.resolve(undefined);
    });
  }

  /** Runs the statements in order and returns each one's rows. An error undoes an open transaction. */
  run(statements: readonly Statement[]): Promise<unknown[][]> {
    if (this.#ended) return Promise.reject(this.#ended);
    const request = Promise.withResolvers<unknown[][]>();
    this.#worker.postMessage(statements);
    this.#waiting.push(request);
    this.#worker.ref();
    return request.promise;
  }

  /** For the first work on a connection, which nobody else could close if that failed. */
  async closeIfFails<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  close(): Promise<void> {
    this.#isClosing = true;
    this.#worker.ref();
    this.#worker.postMessage(undefined);
    return this.#exited.promise;
  }
}
