// A real gateway and Claude's real ACP agent, with a scripted model behind the agent.
// Run it after a build: `node tools/testbed/acp/run.ts`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import {
  type Answer,
  type Chat,
  mara,
  type ModelRequest,
  type Person,
  type Provider,
  startProvider,
  startTestbed,
  type Testbed,
  theo,
} from "../src/index.ts";
import { installAgent } from "./install.ts";

const PLUGIN = resolve(import.meta.dirname, "../../../packages/router-bridge");
const CONTENT = 'export const hello = () => "hello";\n';
const FIRST_TASK = "add a hello function in hello.ts";
const FOLLOW_UP = "now add tests for it";
const THIRD_TASK = "add a goodbye function in goodbye.ts";
const FILES = {
  [FIRST_TASK]: "hello.ts",
  [FOLLOW_UP]: "hello.test.ts",
  [THIRD_TASK]: "goodbye.ts",
};

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "gates-acp-")));
const [repository, home] = [join(scratch, "repository"), join(scratch, "home")];

/** Writes the file that a task names, and closes its turn once the tool has answered. */
function coder({ body, turn }: ModelRequest): Answer {
  if (!body.tools?.length) return { text: "A side request." };
  const file = Object.entries(FILES).findLast(([task]) => turn.includes(task))?.[1];
  if (!file) return { text: "That is all." };
  return {
    toolCall: { name: "Write", input: { file_path: join(repository, file), content: CONTENT } },
  };
}

/** Keeps the agent to the scripted model and to a home of its own. */
function offline(model: Provider): Record<string, string> {
  return {
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, "claude"),
    CLAUDE_CODE_TMPDIR: home,
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: model.apiKey,
    ANTHROPIC_MODEL: "main",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
  };
}

async function exchange(
  chat: Chat,
  text: string,
  answer: string | RegExp,
  from: Person = mara,
): Promise<string> {
  console.log(`${from.name}: ${text}`);
  chat.say(from, text);
  return awaitReply(chat, answer);
}

async function awaitReply(chat: Chat, answer: string | RegExp): Promise<string> {
  const { text } = await chat.nextReply(answer);
  console.log(`  ${text.replaceAll("\n", "\n  ")}`);
  return text;
}

/** Gives a task, answers the agent's request for permission, and waits for the job to end. */
async function delegate(
  chat: Chat,
  task: keyof typeof FILES,
  verdict: "approve" | "deny",
): Promise<void> {
  const file = join(repository, FILES[task]);
  assert.ok((await exchange(chat, task, /asks permission|done in|failed|Noted/)).includes(file));
  await exchange(chat, "/router approve", "Only an owner", theo);
  assert.ok(!existsSync(file), "The agent wrote before it was allowed to.");
  await exchange(chat, `/router ${verdict}`, /approved|denied/);
  await awaitReply(chat, /done in|failed after/);
  assert.equal(existsSync(file) && readFileSync(file, "utf8"), verdict === "approve" && CONTENT);
}

async function play({ gateway, telegram, provider }: Testbed, model: Provider): Promise<void> {
  const chat = telegram.group({ forum: true }).topic(12);
  const processes = join(gateway.stateDir, "openclaw-gates/router-bridge/processes");
  /** The model's own earlier tool call comes back only from the agent's session, never in a summary. */
  const remembers = (task: string, file: string): boolean =>
    model.main.requests.some(
      ({ turn, body }) =>
        turn.includes(task) &&
        JSON.stringify(body.messages.filter(({ role }) => role === "assistant")).includes(file),
    );

  try {
    assert.doesNotMatch(await exchange(chat, "/router on router-acp", "Router on"), /✗/);
    await delegate(chat, FIRST_TASK, "approve");
    await delegate(chat, FOLLOW_UP, "approve");
    assert.ok(remembers(FOLLOW_UP, "hello.ts"), "The follow-up ran in another session.");

    console.log("(The config changes, so the plugin reloads.)");
    await gateway.editConfig({
      plugins: { entries: { "router-bridge": { config: { maxQueuedJobs: 3 } } } },
    });
    assert.deepEqual(readdirSync(processes), [], "The reload left the agent running.");
    await delegate(chat, THIRD_TASK, "deny");
    assert.ok(remembers(THIRD_TASK, "hello.test.ts"), "The session was not resumed.");
    assert.equal(provider.main.requests.length, 0, "The gateway's main model ran.");
  } catch (error) {
    console.error(
      chat.replies().map(({ text }) => text),
      gateway.log().slice(-4000),
    );
    throw error;
  }
}

const model = await startProvider();
let testbed: Testbed | undefined;
try {
  const command = [process.execPath, installAgent()];
  mkdirSync(home);
  execFileSync("git", ["init", "--quiet", repository]);
  model.main.answer(coder);
  const config = {
    workingDirectory: repository,
    harnesses: { claude: { command, env: offline(model) } },
  };
  testbed = await startTestbed({ plugins: [{ id: "router-bridge", path: PLUGIN, config }] });
  await play(testbed, model);
  console.log("The agent asked, wrote, took a follow-up and resumed its session.");
} finally {
  await testbed?.stop();
  await model.stop();
  rmSync(scratch, { recursive: true, force: true });
}
