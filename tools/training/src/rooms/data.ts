import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { annotatedMessage, labelRows } from "./labels.ts";
import type { Row, Transcript } from "./transcript.ts";

const EXAMPLES = join(import.meta.dirname, "../../examples/rooms.txt");
const EXAMPLE_LINE = /^(\d+) (\S+) > (\S+): (.+)$/;
const EXAMPLE_AGENT = "Juno";

const index = z.array(
  z.object({
    file: z.string(),
    source: z.string(),
    seats: z.array(z.object({ name: z.string() })),
  }),
);

function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

function parseJson<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  where: string,
): z.infer<Schema> {
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : "it is not JSON";
    throw new Error(`${where}: ${fault}. Mend it, or fetch the data again.`, { cause });
  }
}

/** Every transcript that `rooms/index.json` in the data folder lists. */
export function readTranscripts(folder: string): Transcript[] {
  const indexPath = join(folder, "rooms/index.json");
  return parseJson(readText(indexPath), index, indexPath).map(({ file, source, seats }) => {
    const path = join(folder, "rooms", file);
    const messages = readText(path)
      .split("\n")
      .flatMap((line, at) =>
        line.trim() ? [parseJson(line, annotatedMessage, `${path}:${at + 1}`)] : [],
      );
    return { source, rows: labelRows(messages), agents: seats.map(({ name }) => name) };
  });
}

/** The model-written family and team conversations. The file's first lines give its format. */
export function readExamples(): Transcript[] {
  const rooms: Row[][] = [];
  for (const [at, raw] of readText(EXAMPLES).split("\n").entries()) {
    const line = raw.trim();
    if (line.startsWith("=")) rooms.push([]);
    if (/^(?:[#=]|$)/.test(line)) continue;
    const [, seconds, sender = "", to = "", text = ""] = EXAMPLE_LINE.exec(line) ?? [];
    const rows = rooms.at(-1);
    if (!seconds || !rows) {
      throw new Error(
        `${EXAMPLES}:${at + 1}: write "seconds sender > addressee: text" below a "=" line.`,
      );
    }
    rows.push({
      at: (rows.at(-1)?.at ?? 0) + Number(seconds) * 1000,
      sender,
      text,
      audience: to === "*" ? [] : [to],
      labelled: true,
      conversation: 0,
    });
  }
  return rooms.map((rows) => ({ source: "written", rows, agents: [EXAMPLE_AGENT] }));
}
