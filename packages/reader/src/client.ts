import { type ChildProcess, fork } from "node:child_process";
import { MODEL_FOLDER, PROGRAM } from "./files.ts";
import type { Named } from "./names.ts";
import { type Passage, type Reading, type Request, response } from "./protocol.ts";

/**
 * With V8's usual budget the runtime's start-up code is optimised too, which takes 170 MB for good.
 * Only a process of its own can have such a flag, and there no reading ever blocks the gateway.
 */
const FLAGS = ["--wasm-tiering-budget=500000000", "--max-semi-space-size=1"];
/**
 * It needs none of the gateway's variables, which hold keys. After some 150 lines V8 optimises one huge
 * function of the runtime, and glibc would keep 140 MB of what that took. This has it given back.
 */
const ENV = { MALLOC_MMAP_THRESHOLD_: "32768" };
/** After a failure it is started again, but no sooner than this. */
const RESTART_MS = 60_000;
/** Some seconds of work. Past it a line is better left to the classifier. */
const MAX_WAITING = 500;
/** A config edit stops a plugin and starts it again, and the model need not be loaded anew for that. */
const LINGER_MS = 10_000;

/** The reader cannot work. Its message holds no chat text. */
export class ReaderFailure extends Error {}

interface ReaderFiles {
  readonly program: string;
  readonly model: string;
}

/** Runs the model in a child process, which starts on first use and ends with this one. */
export class Reader {
  #files: ReaderFiles;
  #child: ChildProcess | undefined;
  #failed: { readonly failure: ReaderFailure; readonly at: number } | undefined;
  readonly #waiting = new Map<number, PromiseWithResolvers<Reading>>();
  #lastId = 0;
  #users = 0;
  #lingering: NodeJS.Timeout | undefined;

  constructor(files: ReaderFiles = { program: PROGRAM, model: MODEL_FOLDER }) {
    this.#files = files;
  }

  /** The process's id, while there is one. */
  get pid(): number | undefined {
    return this.#child?.pid;
  }

  get files(): ReaderFiles {
    return this.#files;
  }

  /** Takes the files of a newer copy of a plugin, since the host deletes those of an older one. */
  useFiles(files: ReaderFiles): void {
    if (files.program !== this.#files.program) this.#failed = undefined;
    this.#files = files;
  }

  /** Rejects with a `ReaderFailure`. */
  read(passage: Passage): Promise<Reading> {
    const child = this.#running();
    if (child instanceof ReaderFailure) return Promise.reject(child);
    if (this.#waiting.size >= MAX_WAITING) {
      return Promise.reject(new ReaderFailure("it has more lines than it can read"));
    }
    const [id, answer] = [(this.#lastId += 1), Promise.withResolvers<Reading>()];
    this.#waiting.set(id, answer);
    child.channel?.ref();
    child.ref();
    this.#send(child, { id, read: passage });
    return answer.promise;
  }

  /** Encodes a batch of texts ahead of the readings that will need them. With none it only loads. */
  prepare(texts: readonly string[], { id, names }: Named): void {
    const child = this.#running();
    if (!(child instanceof ReaderFailure))
      this.#send(child, { prepare: texts, self: { id, names } });
  }

  /** Counts one more user, until the result is called. The process ends soon after the last has left. */
  join(): () => void {
    this.#users += 1;
    clearTimeout(this.#lingering);
    return () => {
      this.#users -= 1;
      if (this.#users === 0) this.#lingering = setTimeout(() => this.stop(), LINGER_MS).unref();
    };
  }

  /** Ends the process. The next reading starts another. */
  stop(): void {
    if (this.#child) this.#end(this.#child, "it was stopped");
    this.#failed = undefined;
  }

  #send(child: ChildProcess, request: Request): void {
    // A closed channel is reported by the process's end, which knows why.
    child.send(request, () => undefined);
  }

  #running(): ChildProcess | ReaderFailure {
    if (this.#child) return this.#child;
    if (this.#failed && performance.now() - this.#failed.at < RESTART_MS)
      return this.#failed.failure;
    try {
      const { program, model } = this.#files;
      const child = fork(program, [model], { execArgv: FLAGS, env: ENV, stdio: "ignore" });
      child.on("message", (message) => this.#receive(child, message));
      child.on("error", (error) => this.#end(child, error.message));
      child.on("close", (code, signal) =>
        this.#end(child, `its process ended (${signal ?? code})`),
      );
      this.#release(child);
      return (this.#child = child);
    } catch (error) {
      return this.#fail(String(error));
    }
  }

  #receive(child: ChildProcess, message: unknown): void {
    const answer = response.safeParse(message).data ?? { fault: "it gave no probabilities" };
    if ("fault" in answer) return this.#end(child, answer.fault);
    this.#failed = undefined;
    this.#waiting.get(answer.id)?.resolve(answer.reading);
    this.#waiting.delete(answer.id);
    if (this.#waiting.size === 0) this.#release(child);
  }

  /** An idle reader keeps no program from ending. */
  #release(child: ChildProcess): void {
    child.channel?.unref();
    child.unref();
  }

  #end(child: ChildProcess, why: string): void {
    if (child !== this.#child) return;
    this.#child = undefined;
    child.kill("SIGKILL");
    this.#fail(why);
  }

  #fail(why: string): ReaderFailure {
    const failure = new ReaderFailure(why);
    this.#failed = { failure, at: performance.now() };
    for (const answer of this.#waiting.values()) answer.reject(failure);
    this.#waiting.clear();
    return failure;
  }
}
