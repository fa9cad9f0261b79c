import { Worker } from "node:worker_threads";

export type Value = string | number | null;

/** A statement, run once for each list of parameters. Without `each` it may be a whole script. */
export interface Statement {
  readonly sql: string;
  readonly each?: readonly (readonly Value[] | Readonly<Record<string, Value>>)[];
}

/** SQLite on a thread of its own, so that neither a slow disk nor a long query stalls the gateway. */
export interface Database {
  /** Runs the statements in order and returns each one's rows. An error undoes an open transaction. */
  run(statements: readonly Statement[]): Promise<unknown[][]>;
  close(): Promise<void>;
}

export class DatabaseError extends Error {
  override readonly name = "DatabaseError";
  /** SQLite's primary result code, where the error is SQLite's. */
  readonly resultCode: number | undefined;

  constructor(message: string, resultCode?: number) {
    super(message);
    this.resultCode = resultCode;
  }
}

export const SQLITE_CORRUPT = 11;

const BUSY_TIMEOUT_MS = 500;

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

export function openDatabase(path: string): Database {
  const worker = new Worker(EXECUTOR, {
    eval: true,
    // The host's loaders and flags are of no use here, and slow the start.
    execArgv: [],
    workerData: { path, options: { timeout: BUSY_TIMEOUT_MS, allowUnknownNamedParameters: true } },
  });
  const waiting: PromiseWithResolvers<unknown[][]>[] = [];
  let ended: DatabaseError | undefined;
  let isClosing = false;

  worker.on("message", (outcome: Outcome) => {
    const request = waiting.shift();
    if (waiting.length === 0 && !isClosing) worker.unref();
    if ("rows" in outcome) request?.resolve(outcome.rows);
    else
      request?.reject(
        new DatabaseError(outcome.message, outcome.errcode && outcome.errcode & 0xff),
      );
  });
  worker.on("error", (error: Error) => (ended = new DatabaseError(error.message)));
  const exited = new Promise<void>((resolve) => {
    worker.once("exit", () => {
      ended ??= new DatabaseError("the database is closed");
      for (const request of waiting.splice(0)) request.reject(ended);
      resolve();
    });
  });

  return {
    run(statements) {
      if (ended) return Promise.reject(ended);
      const request = Promise.withResolvers<unknown[][]>();
      worker.postMessage(statements);
      waiting.push(request);
      worker.ref();
      return request.promise;
    },
    close() {
      isClosing = true;
      worker.ref();
      worker.postMessage(undefined);
      return exited;
    },
  };
}
