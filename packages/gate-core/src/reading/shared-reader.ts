import { type Passage, Reader, type Reading, RELEASE } from "@openclaw-gates/reader";
import { GateFailure, messageOf } from "../model/failure.ts";

/** What a gate needs of the reader. A test may give its own. */
export type LineReader = Pick<Reader, "read" | "prepare">;

const SHARED = Symbol.for(`openclaw-gates.reader.v${RELEASE}`);

/** The one reader of this process, whichever plugin asks. It starts on first use. */
export function sharedReader(): Reader {
  const own = new Reader();
  const shared = ((globalThis as Record<symbol, Reader | undefined>)[SHARED] ??= own);
  shared.useFiles(own.files);
  return shared;
}

/** Rejects with a `GateFailure`. */
export async function readPassage(reader: LineReader, passage: Passage): Promise<Reading> {
  try {
    return await reader.read(passage);
  } catch (error) {
    throw new GateFailure(
      "reader_unavailable",
      `the built-in reader does not work, so only tags, replies and plain calls by name are decided without a classifier: ${messageOf(error)}`,
      "Install the plugin again, and check that the machine has 250 MB of memory free.",
    );
  }
}
