import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import type { Gate } from "@openclaw-gates/gate-core";
import { runReplay } from "@openclaw-gates/gate-core/tools";
import { fileOf, folderOf } from "../../../packages/chat-exports/src/reading.test-support.ts";
import { isProbe, soundAnswer } from "../../testbed/src/provider/probes.ts";

export const HOSTILE = `<img src=x onerror="document.title='ran'">`;

export function jsonl(rows: readonly object[]): string {
  return fileOf("room.jsonl", rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** One line is missed by its label, and one is asked again with the agent's name. */
export const FAMILY = [
  { id: "a1", sender: "Juno", text: "Good morning, Mara.", self: true, to: ["Mara"] },
  { id: "a2", sender: "Mara", text: "/triage status" },
  { id: "a3", sender: "Theo", text: `we are out of milk ${HOSTILE}`, label: "directed" },
  { id: "a4", sender: "Mara", text: "Theo, did you feed the cat?", label: "other" },
  { id: "a5", sender: "Ines", text: "what will the weather be in Porto tomorrow" },
  { id: "a6", sender: "Ines", text: "Juno, what will the weather be in Porto tomorrow?" },
].map((row, index) => ({ ...row, at: new Date(Date.UTC(2026, 2, 14, 9, index)).toISOString() }));

export async function replayWithPage(
  gate: Gate,
  args: readonly string[],
  config: object = {},
): Promise<{ stdout: string; stderr: string; path: string; page: string }> {
  const folder = folderOf({ "config.json": JSON.stringify(config) });
  const path = join(folder, "page.html");
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const argv = [
    ...args,
    "--room",
    "telegram:-1",
    "--report",
    path,
    "--config",
    join(folder, "config.json"),
  ];
  await runReplay({ gate, argv, classifier: () => undefined, stdout, stderr });
  [stdout, stderr].forEach((stream) => stream.end());
  const [out, errors] = await printed;
  return { stdout: out, stderr: errors, path, page: readFileSync(path, "utf8") };
}

/** What a sound model says to a gate's test of it. Nothing for any other question. */
export function answerToProbe({
  system,
  input,
}: {
  system: string;
  input: string;
}): string | undefined {
  const request = { prompt: `${system}\n${input}` };
  return isProbe(request) ? soundAnswer(request) : undefined;
}
