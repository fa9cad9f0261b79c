import { parseJson } from "@openclaw-gates/gate-core/internal";
import type * as z from "zod";

/** Bounds the work on output that is full of braces. */
const MAX_OBJECTS_TRIED = 20;

/** The last JSON object of this shape that starts a line, whatever is logged around it. */
export function findJson<Value>(output: string, schema: z.ZodType<Value>): Value | undefined {
  const text = `\n${output.trim()}\n`;
  let start = text.length;
  for (let tried = 0; tried < MAX_OBJECTS_TRIED && start > 0; tried += 1) {
    start = text.lastIndexOf("\n{", start - 1);
    if (start < 0) break;
    // It is on one line, or is indented and closes at the margin, or runs to the end.
    for (const end of [text.indexOf("\n", start + 1), text.indexOf("\n}", start) + 2, undefined]) {
      const found = schema.safeParse(parseJson(text.slice(start, end)));
      if (found.success) return found.data;
    }
  }
  return undefined;
}
