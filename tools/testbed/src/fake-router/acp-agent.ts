// Stands in for an ACP agent: `node acp-agent.ts <folder> [--mute]`. It speaks the wire protocol
// without the SDK, so that the client is not only tested against its own library.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { cue, folder, record, work } from "./script.ts";

interface Params {
  readonly sessionId: string;
  readonly prompt: readonly { readonly text: string }[];
}

interface Incoming {
  readonly id?: number | string;
  readonly method?: string;
  readonly params: Params;
  readonly result?: { readonly outcome: { readonly optionId?: string } };
}

const OPTIONS = [
  { optionId: "forever", name: "Always", kind: "allow_always" },
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "no", name: "No", kind: "reject_once" },
];

const answers = new Map<unknown, (answer: Incoming) => void>();
let cancelled = Promise.withResolvers<object>();
let spent = 0;

const historyOf = (sessionId: string): string => join(folder, `session-${sessionId}`);

function send(message: object): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

function update(sessionId: string, sessionUpdate: string, fields: object): void {
  send({ method: "session/update", params: { sessionId, update: { sessionUpdate, ...fields } } });
}

function say(sessionId: string, text: string): void {
  update(sessionId, "agent_message_chunk", { content: { type: "text", text } });
}

async function mayUse(sessionId: string, kind: string, file: string): Promise<boolean> {
  const id = randomUUID();
  const locations = [{ path: resolve(file) }];
  update(sessionId, "tool_call", { toolCallId: id, title: `${kind} ${file}`, kind, locations });
  const params = { sessionId, toolCall: { toolCallId: id }, options: OPTIONS };
  send({ id, method: "session/request_permission", params });
  const { result } = await new Promise<Incoming>((settle) => answers.set(id, settle));
  return result?.outcome.optionId === "yes";
}

async function takeTurn({ sessionId, prompt }: Params): Promise<object> {
  const task = prompt.at(-1)?.text ?? "";
  appendFileSync(historyOf(sessionId), ".");
  const step = cue(task, "step");
  if (step) update(sessionId, "tool_call", { toolCallId: "step", title: step });
  await work(task, () => record("prompts", { sessionId, texts: prompt.map(({ text }) => text) }));
  for (const kind of ["read", "edit"]) {
    const file = cue(task, kind);
    if (file === undefined) continue;
    const allowed = await mayUse(sessionId, kind, file);
    if (allowed && kind === "edit") writeFileSync(file, "written\n");
    say(sessionId, `${kind} ${allowed ? "allowed" : "refused"}. `);
  }
  spent += Number(cue(task, "cost") ?? 0);
  update(sessionId, "usage_update", { used: 1, size: 9, cost: { amount: spent, currency: "USD" } });
  say(sessionId, cue(task, "say") ?? `Turn ${readFileSync(historyOf(sessionId)).length}.`);
  return { stopReason: cue(task, "stop") ?? "end_turn" };
}

async function answer(method: string, params: Params): Promise<object> {
  switch (method) {
    case "initialize":
      return { protocolVersion: 1, agentCapabilities: { loadSession: true } };
    case "session/new":
      return { sessionId: randomUUID() };
    case "session/load":
      if (!existsSync(historyOf(params.sessionId))) throw new Error("No such session");
      say(params.sessionId, "Replayed history. ");
      return {};
    case "session/prompt":
      cancelled = Promise.withResolvers();
      return Promise.race([takeTurn(params), cancelled.promise]);
    default:
      throw new Error(`No method ${method}`);
  }
}

record("pids", process.pid);
for await (const line of createInterface(process.stdin)) {
  if (process.argv.includes("--mute")) continue;
  const message = JSON.parse(line) as Incoming;
  const { id, method, params } = message;
  if (method === undefined) answers.get(id)?.(message);
  else if (method === "session/cancel") cancelled.resolve({ stopReason: "cancelled" });
  else {
    answer(method, params).then(
      (result) => send({ id, result }),
      (error: Error) => send({ id, error: { code: -32603, message: error.message } }),
    );
  }
}
