// Stands in for openclaw-router: `node cli.ts <folder> [--config file] [--health]`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { cue, folder, record, shell, work } from "./script.ts";

export interface RouterRequest {
  readonly task_id: string;
  readonly task_meta: { summary: string; task_class: string; cwd: string };
  readonly continuity_summary?: string;
}

function print(value: object): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

function reportHealth(): void {
  const orders = join(folder, "health");
  record("probes", Date.now());
  print({ status: existsSync(orders) ? readFileSync(orders, "utf8") : "healthy" });
}

async function runTask(): Promise<void> {
  const request = (await json(process.stdin)) as RouterRequest;
  const cues = join(folder, "cues");
  const task = request.task_meta.summary + (existsSync(cues) ? readFileSync(cues, "utf8") : "");
  const { env, argv, pid } = process;
  record("pids", pid);
  const printed = shell(task, request.task_meta.cwd);
  await work(task, () => record("runs", { request, env, args: argv.slice(3), cwd: process.cwd() }));

  const error = cue(task, "fail");
  if (error !== undefined) return print({ success: false, normalized_error: error });
  const echoed = cue(task, "env");
  const answer = echoed
    ? `${echoed} is ${env[echoed]}`
    : (cue(task, "say") ?? (printed || `Finished: ${task}`));
  const answerFile = join(folder, `${request.task_id}.stdout.txt`);
  writeFileSync(answerFile, answer);
  print({
    protocol_version: 1,
    task_id: request.task_id,
    tool: "fake_cli",
    model_name: "scripted",
    success: true,
    cost_estimate_usd: Number(cue(task, "cost") ?? 0),
    stdout_ref: answerFile,
    final_summary: answer.slice(0, 500),
  });
}

if (process.argv.includes("--health")) reportHealth();
else await runTask();
