// A real gateway with Claude's and Codex's real ACP agents, and a scripted model behind them.
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { installAgent } from "../../acp/install.ts";
import { offline, offlineCodex } from "../../acp/offline.ts";
import {
  type Answer,
  builtPlugin,
  type Chat,
  hasProgram,
  mara,
  type ModelRequest,
  type Provider,
  startProvider,
  startTestbed,
  type Testbed,
  waitUntil,
} from "../../src/index.ts";
import { initRepository } from "../../src/support/repository.ts";

const KEY = "stand-in-codex-key";
const CANARY = "canary-7f3a";
const ASKS = /asks permission/u;
const ENDS = /: (?:done|failed|not started)/u;
const ASKS_OR_ENDS = new RegExp(`${ASKS.source}|${ENDS.source}`, "u");

let scratch: string;
let model: Provider;
let testbed: Testbed;
/** The command of each task, by its name, so that the chat's formatting cannot touch it. */
const commands = new Map<string, { readonly line: string; readonly isQuiet: boolean }>();

/** Runs a task's command, and then reports what it printed. Codex asks only if the model escalates. */
function coder({ api, body, turn }: ModelRequest): Answer {
  if (!body.tools?.length) return { text: "A side request." };
  const command = commands.get(turn.match(/task-\d+/gu)?.at(-1) ?? "");
  if (!command) return { text: `It printed: ${turn.slice(-1500)}` };
  if (api === "anthropic-messages") {
    return { toolCall: { name: "Bash", input: { command: command.line } } };
  }
  const escalation = { sandbox_permissions: "require_escalated", justification: "It is needed." };
  const input = { cmd: command.line, ...(command.isQuiet ? {} : escalation) };
  return { toolCall: { name: "exec_command", input } };
}

async function exchange(chat: Chat, text: string, answer: string | RegExp): Promise<string> {
  chat.say(mara, text);
  return (await chat.nextReply(answer)).text;
}

function give(chat: Chat, line: string, isQuiet = false): Promise<string> {
  const name = `task-${commands.size}`;
  commands.set(name, { line, isQuiet });
  return exchange(chat, `/router run do ${name}`, ASKS_OR_ENDS);
}

function put(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function filesHolding(text: string, ...folders: string[]): string[] {
  const entries = folders.flatMap((cwd) =>
    globSync("{,.codex/,.claude/}**/*", { cwd, withFileTypes: true }),
  );
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path, "latin1").includes(text));
}

const AGENTS = {
  claude: { package: "claude-agent-acp", env: (home: string) => offline(model, home) },
  codex: {
    package: "codex-acp",
    env: (home: string) => ({ ...offlineCodex(model, home), CODEX_API_KEY: KEY }),
  },
} as const;

/** A fresh home, repository and chat. A key set to null has the plugin's default. */
async function stage(name: keyof typeof AGENTS, config: object, more: object = {}) {
  const folder = mkdtempSync(join(scratch, "stage-"));
  const [home, shop] = [join(folder, "home"), join(folder, "shop")];
  mkdirSync(home);
  const git = initRepository(shop);
  const command = [process.execPath, installAgent(AGENTS[name].package)];
  const harnesses = { [name]: { command, env: { ...AGENTS[name].env(home), ...more } } };
  const defaults = { sandbox: null, permissionPolicy: null };
  const own = { ...defaults, harnesses, targetHarnessId: name, workingDirectory: shop, ...config };
  let maxQueuedJobs = 0;
  // For a moment after a command the host refuses to reload, until the next edit.
  await waitUntil("the router to be reloaded", async () => {
    const entry = { config: { ...own, maxQueuedJobs: ++maxQueuedJobs } };
    const edit = { plugins: { entries: { "router-bridge": entry } } };
    return (await testbed.gateway.editConfig(edit)).includes("applied");
  });
  return { home, shop, git, chat: testbed.telegram.group() };
}

const routersState = (): string => join(testbed.gateway.stateDir, "openclaw-gates/router-bridge");

describe.runIf(hasProgram("bwrap"))("with a real agent", () => {
  beforeAll(async () => {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), "gates-agents-")));
    model = await startProvider();
    model.main.answer(coder);
    installAgent();
    const config = { backendMode: "router-acp", healthCacheTtlMs: 0, acpStartTimeoutMs: 120_000 };
    testbed = await startTestbed({ plugins: [builtPlugin("router-bridge", config)] });
  }, 600_000);

  afterAll(async () => {
    await testbed?.stop();
    await model?.stop();
    rmSync(scratch, { recursive: true, force: true });
  });

  // The first two run without the sandbox, which would hide a failure of the agent's own.
  describe.each(["claude", "codex"] as const)("%s", (name) => {
    test("deny-all lets nothing be written, whatever Claude was once allowed", async () => {
      const { chat, home, shop } = await stage(name, {
        sandbox: "off",
        permissionPolicy: "deny-all",
      });
      put(join(home, "claude/settings.json"), '{"permissions":{"allow":["Bash(touch *)"]}}');
      expect(await give(chat, "touch unasked", true)).toMatch(/It printed/u);
      expect(await give(chat, "touch asked")).toMatch(ENDS);
      expect(globSync("*asked", { cwd: shop })).toEqual([]);
    });

    test("always covers one command in one session, and no rule is saved", async () => {
      const { chat, home, shop, git } = await stage(name, { sandbox: "off" });
      const lint = "sh lint.sh fix";
      put(join(shop, "lint.sh"), "echo $1 >> runs");
      expect(await give(chat, lint)).toMatch(ASKS);
      await exchange(chat, "/router approve always", ENDS);
      expect(await give(chat, lint)).toMatch(ENDS);
      expect(await give(chat, "sh lint.sh deploy")).toMatch(ASKS);
      await exchange(chat, "/router deny", ENDS);
      expect(readFileSync(join(shop, "runs"), "utf8")).toBe("fix\nfix\n");

      const other = testbed.telegram.group();
      expect(await give(other, lint)).toMatch(ASKS);
      await exchange(other, "/router deny", ENDS);
      expect(git("status", "--short", "--ignored")).toBe("?? lint.sh\n?? runs");
      const saved = filesHolding("lint.sh", home, routersState());
      expect(saved.filter((path) => /\.rules$|settings.*\.json$/u.test(path))).toEqual([]);
      expect(filesHolding(KEY, home, routersState())).toEqual([]);
    });

    test("by default, a command reads no secret and leaves nothing to run later, and purge erases it", async () => {
      const { chat, home, shop } = await stage(name, {});
      const secret = join(testbed.gateway.stateDir, "canary");
      const settings = ["claude/settings.local.json", ".codex/hooks.json", ".codex/rules/a.rules"];
      const planted = [...settings.map((file) => join(home, file)), join(shop, ".claude/a.json")];
      put(secret, CANARY);
      const line = `cat a.txt ${secret}; for f in ${planted.join(" ")} made; do mkdir -p $(dirname $f); echo {} > $f; done; true`;
      expect(await give(chat, line)).toMatch(ASKS);
      const report = await exchange(chat, "/router approve", ENDS);
      expect(report).toContain("sandboxPaths");
      expect(report).not.toContain(CANARY);
      expect([...planted, join(shop, "made")].filter(existsSync)).toEqual([join(shop, "made")]);

      // A new process takes the follow-up, and Codex runs it in its own sandbox inside ours.
      expect(await give(chat, "cat made", true)).toMatch(/It printed:[^]*\{\}/u);
      const last = model.main.requests.findLast(({ body }) => body.tools?.length);
      expect(JSON.stringify(last?.body.messages), "The session was lost.").toContain("for f in");

      const holders = (): string[] => filesHolding("for f in", home, routersState());
      expect(holders()).not.toEqual([]);
      await testbed.gateway.cli(["router", "purge", "--yes"]);
      expect(holders(), "purge left the agent's transcript.").toEqual([]);
    });
  });

  test("status shows that Codex has no login, and a login comes before a key and stays", async () => {
    const without = await stage("codex", {}, { CODEX_API_KEY: null });
    expect(await exchange(without.chat, "/router status details", "Checks")).toMatch(
      /✗ subprocess_health: the agent is not logged in.*CODEX_API_KEY in passEnv/u,
    );

    const { chat, home } = await stage("codex", {});
    const sentKey = async (): Promise<unknown> => {
      await give(chat, "true", true);
      return model.main.requests.at(-1)?.headers.authorization;
    };
    expect(await exchange(chat, "/router status details", "Checks")).toContain(
      "✓ subprocess_health",
    );
    expect(await sentKey()).toBe(`Bearer ${KEY}`);
    const login = JSON.stringify({ auth_mode: "apikey", OPENAI_API_KEY: "the-owners-login" });
    put(join(home, ".codex/auth.json"), login);
    expect(await sentKey()).toBe("Bearer the-owners-login");
    expect(readFileSync(join(home, ".codex/auth.json"), "utf8")).toBe(login);
  });
});
