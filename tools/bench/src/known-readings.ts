import { sharedReader } from "@openclaw-gates/gate-core/internal";

/**
 * From now on the reader reads each wording once, and later lines get a copy of that reading. It is
 * for figures that the reader's own process has no part in, and would only make slow or noisy.
 * Returns the way to end that.
 */
export function readEachWordingOnce(): () => void {
  const reader = sharedReader();
  const [read, prepare] = [reader.read.bind(reader), reader.prepare.bind(reader)];
  const known = new Map<string | undefined, ReturnType<typeof read>>();
  reader.prepare = () => undefined;
  reader.read = async (passage) => {
    const text = passage.lines.at(-1)?.text;
    const reading = known.get(text) ?? read(passage);
    known.set(text, reading);
    return structuredClone(await reading);
  };
  return () => void Object.assign(reader, { read, prepare });
}
