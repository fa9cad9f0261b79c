// Stands in for an ACP agent: `node acp-agent.ts <folder> [--mute] [--modes=a,b]`. It speaks
// the wire protocol without the SDK, so that the client is not only tested against its own library.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { cue, folder, record, shell, work } from "./script.ts";

interface Params {
  readonly sessionId: string;
  readonly modeId?: string;
  readonly prompt: readonly {
    readonly type: string;
    readonly text?: string;
    readonly uri?: string;
  }[];
}

interface Incoming {
  readonly id?: number | string;
  readonly method?: string;
  readonly params: Params;
  readonly result?: {
    readonly outcome?: { readonly optionId?: string };
    readonly content?: object;
  };
}

const OPTIONS = [
  { optionId: "forever", name: "Always", kind: "allow_always" },
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "no", name: "No", kind: "reject_once" },
];

const CAPABILITIES = {
  loadSession: true,
  promptCapabilities: { image: true },
  sessionCapabilities: { delete: {} },
};

const modeIds = process.argv
  .find((arg) => arg.startsWith("--modes="))
  ?.split(/[=,]/)
  .slice(1);
const modes = modeIds && {
  currentModeId: modeIds[0],
  availableModes: modeIds.map((id) => ({ id, name: id })),
};

const answers = new Map<unknown, (answer: Incoming) => void>();
let cancelled = Promise.withResolvers<object>();
let spent = 0;
const alwaysAllowed = new Set<string>();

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

async function request(method: string, params: object): Promise<Incoming["result"]> {
  const id = randomUUID();
  send({ id, method, params });
  return (await new Promise<Incoming>((settle) => answers.set(id, settle))).result;
}

async function mayUse(sessionId: string, kind: string, target: string): Promise<boolean> {
  if (alwaysAllowed.has(kind)) return true;
  const [toolCallId, path] = [randomUUID(), resolve(target)];
  const oldText = existsSync(path) ? readFileSync(path, "utf8") : null;
  const details =
    kind === "execute"
      ? { title: "Run a command", rawInput: { command: target } }
      : { title: `${kind} ${target}`, locations: [{ path }] };
  const content = kind === "edit" ? [{ type: "diff", path, oldText, newText: "written\n" }] : [];
  update(sessionId, "tool_call", { toolCallId, kind, content, ...details });
  const params = { sessionId, toolCall: { toolCallId }, options: OPTIONS };
  const chosen = (await request("session/request_permission", params))?.outcome?.optionId;
  if (chosen === "forever") alwaysAllowed.add(kind);
  return chosen === "yes" || chosen === "forever";
}

async function ask(sessionId: string, choices: string): Promise<string> {
  const pick = { type: "string", enum: choices.split("|") };
  const requestedSchema = { type: "object", properties: { pick } };
  const params = { sessionId, mode: "form", message: "Which one?", requestedSchema };
  return `Got ${JSON.stringify((await request("elicitation/create", params))?.content)}. `;
}

async function takeTurn({ sessionId, prompt }: Params): Promise<object> {
  const task = prompt.at(-1)?.text ?? "";
  appendFileSync(historyOf(sessionId), ".");
  const step = cue(task, "step");
  if (step) update(sessionId, "tool_call", { toolCallId: "step", title: step });
  const printed = shell(task, process.cwd());
  const texts = prompt.flatMap(({ text }) => text ?? []);
  const files = prompt.flatMap(({ type, uri }) =>
    type === "text" ? [] : uri ? readFileSync(new URL(uri), "utf8") : type,
  );
  await work(task, () => record("prompts", { sessionId, texts, files }));
  const unasked = cue(task, "unasked");
  if (unasked !== undefined) {
    writeFileSync(unasked, "written\n");
    update(sessionId, "tool_call", {
      toolCallId: "own",
      title: "Write",
      kind: "edit",
      status: "completed",
    });
  }
  const outcomes: string[] = [];
  for (const kind of ["read", "edit", "execute"]) {
    const target = cue(task, kind);
    if (target === undefined) continue;
    say(sessionId, `Let me ${kind} that. `);
    const allowed = await mayUse(sessionId, kind, target);
    if (allowed && kind === "edit") writeFileSync(target, "written\n");
    outcomes.push(`${kind} ${allowed ? "allowed" : "refused"}. `);
  }
  await sleep(Number(cue(task, "pause") ?? 0));
  const choices = cue(task, "ask");
  say(
    sessionId,
    outcomes.join("") + (choices ? await ask(sessionId, choices) : "") + (printed ?? ""),
  );
  spent += Number(cue(task, "cost") ?? 0);
  update(sessionId, "usage_update", { used: 1, size: 9, cost: { amount: spent, currency: "USD" } });
  say(sessionId, cue(task, "say") ?? `Turn ${readFileSync(historyOf(sessionId)).length}.`);
  return { stopReason: cue(task, "stop") ?? "end_turn" };
}

async function answer(method: string, params: Params): Promise<object> {
  switch (method) {
    case "initialize":
      return { protocolVersion: 1, agentCapabilities: CAPABILITIES };
    case "session/new":
      return { sessionId: randomUUID(), modes };
    case "session/set_mode":
      record("modes", params.modeId);
      return {};
    case "session/delete":
      rmSync(historyOf(params.sessionId));
      return {};
    case "session/load":
      if (!existsSync(historyOf(params.sessionId))) throw new Error("No such session");
      say(params.sessionId, "Replayed history. ");
      return { modes };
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
