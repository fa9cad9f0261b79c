// A real gateway and Claude's real ACP agent, with a scripted model behind the agent.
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
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { installAgent } from "../../acp/install.ts";
import { offline } from "../../acp/offline.ts";
import {
  type Answer,
  builtPlugin,
  type Chat,
  mara,
  type ModelRequest,
  type Person,
  type Provider,
  sharedTestbed,
  startProvider,
  theo,
} from "../../src/index.ts";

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
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes the file that a task names, and closes its turn once the tool has answered. */
function coder({ body, turn }: ModelRequest): Answer {
  if (!body.tools?.length) return { text: "A side request." };
  const file = Object.entries(FILES).findLast(([task]) => turn.includes(task))?.[1];
  if (!file) return { text: "That is all." };
  return {
    toolCall: { name: "Write", input: { file_path: join(repository, file), content: CONTENT } },
  };
}

async function exchange(
  chat: Chat,
  text: string,
  answer: string | RegExp,
  from: Person = mara,
): Promise<string> {
  chat.say(from, text);
  return (await chat.nextReply(answer)).text;
}

/** Gives a task, answers the agent's request for permission, and waits for the job to end. */
async function delegate(
  chat: Chat,
  task: keyof typeof FILES,
  verdict: "approve" | "deny",
): Promise<void> {
  const file = join(repository, FILES[task]);
  expect(await exchange(chat, task, /asks permission|done in|failed|Noted/)).toContain(file);
  await exchange(chat, "/router approve", "Only an owner", theo);
  expect(existsSync(file), "The agent wrote before it was allowed to.").toBe(false);
  await exchange(chat, `/router ${verdict}`, /approved|denied/);
  await chat.nextReply(/done in|failed after/);
  expect(existsSync(file) && readFileSync(file, "utf8")).toBe(verdict === "approve" && CONTENT);
}

/** The model's own earlier tool call comes back only from the agent's session, never in a summary. */
const remembers = (model: Provider, task: string, file: string): boolean =>
  model.main.requests.some(
    ({ turn, body }) =>
      turn.includes(task) &&
      JSON.stringify(body.messages.filter(({ role }) => role === "assistant")).includes(file),
  );

test("the agent asks, writes, takes a follow-up, and resumes its session after a reload", async ({
  onTestFailed,
  onTestFinished,
}) => {
  const model = await startProvider();
  onTestFinished(() => model.stop());
  model.main.answer(coder);
  mkdirSync(home);
  execFileSync("git", ["init", "--quiet", repository]);
  const config = {
    workingDirectory: repository,
    harnesses: {
      claude: { command: [process.execPath, installAgent()], env: offline(model, home) },
    },
  };
  const { gateway, telegram, provider } = await sharedTestbed({
    plugins: [builtPlugin("router-bridge", config)],
  });
  const chat = telegram.group({ forum: true }).topic(12);
  onTestFailed(() =>
    console.error(
      chat.replies().map(({ text }) => text),
      gateway.log().slice(-4000),
    ),
  );

  expect(await exchange(chat, "/router on router-acp", "Router on")).not.toContain("Next step");
  await delegate(chat, FIRST_TASK, "approve");
  await delegate(chat, FOLLOW_UP, "approve");
  expect(remembers(model, FOLLOW_UP, "hello.ts"), "The follow-up ran in another session.").toBe(
    true,
  );

  await gateway.editConfig({
    plugins: { entries: { "router-bridge": { config: { maxQueuedJobs: 3 } } } },
  });
  const processes = join(gateway.stateDir, "openclaw-gates/router-bridge/processes");
  expect(readdirSync(processes), "The reload left the agent running.").toEqual([]);
  await delegate(chat, THIRD_TASK, "deny");
  expect(remembers(model, THIRD_TASK, "hello.test.ts"), "The session was not resumed.").toBe(true);
  expect(provider.main.requests).toEqual([]);

  // The idle agent would go on writing to its home while that is removed.
  await gateway.editConfig({ plugins: { entries: { "router-bridge": { enabled: false } } } });
}, 900_000);
