// `node tools/bench/src/waiting-quality.ts <transcripts…>` scores waitForPeopleSeconds on logs whose
// lines say what they reply to. The agent is a listener who never speaks.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";

const WAIT_SECONDS = 120;

const row = z.object({
  id: z.string(),
  at: z.string().transform(Date.parse),
  sender: z.string(),
  text: z.string(),
  start: z.boolean().default(false),
  replyTo: z.array(z.string()).default([]),
});
const verdict = z.object({ file: z.string(), id: z.string(), verdict: z.string() });
type Row = z.output<typeof row>;

function parseLines<Value>(text: string, schema: z.ZodType<Value>): Value[] {
  return text
    .trim()
    .split("\n")
    .map((line) => schema.parse(JSON.parse(line)));
}

function spokenAt(files: readonly string[], waitForPeopleSeconds: number): Set<string> {
  const folder = mkdtempSync(join(tmpdir(), "gates-waiting-"));
  const config = join(folder, "config.json");
  writeFileSync(
    config,
    JSON.stringify({ waitForPeopleSeconds, scorer: { openQuestions: "speak" } }),
  );
  const replay = join(import.meta.dirname, "../../replay/src/main.ts");
  const args = [
    replay,
    "triage",
    "--json",
    "--local",
    "--self",
    "Juno",
    "--config",
    config,
    ...files,
  ];
  const output = execFileSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "ignore"],
  });
  rmSync(folder, { recursive: true });
  return new Set(
    parseLines(output, verdict).flatMap((it) =>
      it.verdict === "speak" ? `${it.file} ${it.id}` : [],
    ),
  );
}

/** Somebody else replied in time, to the question or to its sender's own further lines. */
function wasAnswered(question: Row, later: readonly Row[]): boolean {
  const own = new Set([question.id]);
  for (const { id, at, sender, replyTo } of later) {
    if (at - question.at > WAIT_SECONDS * 1000) break;
    if (!replyTo.some((parent) => own.has(parent))) continue;
    if (sender !== question.sender) return true;
    own.add(id);
  }
  return false;
}

const files = process.argv.slice(2);
const questions = files.flatMap((file) => {
  const rows = parseLines(readFileSync(file, "utf8"), row);
  return rows.flatMap((each, at) => {
    const isOpen = each.start && each.text.includes("?") && !/^\S+[:,] /u.test(each.text);
    return isOpen
      ? { key: `${file} ${each.id}`, isAnswered: wasAnswered(each, rows.slice(at + 1)) }
      : [];
  });
});

for (const seconds of [0, WAIT_SECONDS]) {
  const spoken = spokenAt(files, seconds);
  const share = (isAnswered: boolean): string => {
    const all = questions.filter((each) => each.isAnswered === isAnswered);
    const right = all.filter(({ key }) => spoken.has(key) !== isAnswered);
    return `${((100 * right.length) / all.length).toFixed(1)}% of ${all.length}`;
  };
  console.log(
    `${seconds} s: left alone ${share(true)} that a person answered; answered ${share(false)} that nobody did`,
  );
}
