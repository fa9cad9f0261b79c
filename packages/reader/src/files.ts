import { join } from "node:path";

const isSource = import.meta.filename.endsWith(".ts");

/** The model and the program that runs it, as a plugin ships them: in `reader/`, beside its code. */
export const BUILT_FOLDER = join(import.meta.dirname, isSource ? "../dist" : "reader");

export const MODEL_FOLDER = isSource ? join(import.meta.dirname, "../model") : BUILT_FOLDER;

export const PROGRAM = isSource
  ? join(import.meta.dirname, "process/main.ts")
  : join(BUILT_FOLDER, "main.mjs");

/** Shipped as it is, the runtime would take a plugin past ClawHub's limit. The source finds its own. */
export const PACKED_RUNTIME = isSource ? undefined : "runtime.wasm.gz";
