// Each plugin is installed alone, used, and then updated in place, all on one running gateway.
// The first install is of this build, from git. `pnpm test:update` makes it a release's tarball,
// which needs the history. Without that, tools/compat opens what the release stored.
import {
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { commitReleaseRef, pack, PLUGINS, run } from "../../../release/src/index.ts";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  type Chat,
  createFakeRouter,
  decisionOn,
  decisionsOf,
  type Home,
  ines,
  mara,
  startTestbed,
  type Testbed,
  theo,
  waitUntil,
} from "../../src/index.ts";

vi.setConfig({ testTimeout: 600_000 });

const RELEASED = process.env.GATES_UPDATE_FROM;
const TAGS_ONLY = { "-7001": { requireMention: true } };
const scratch = mkdtempSync(join(tmpdir(), "gates-install-"));
const router = createFakeRouter();
const tarballs: Record<string, string> = {};
let testbed: Testbed;

beforeAll(async () => {
  for (const id of PLUGINS) tarballs[id] = await pack(id, scratch);
  testbed = await startTestbed({ config: { channels: { telegram: { groups: TAGS_ONLY } } } });
});
afterAll(async () => {
  await testbed?.stop();
  rmSync(scratch, { recursive: true });
  router.remove();
});

async function order(chat: Chat, command: string): Promise<string> {
  chat.say(mara, command);
  return (await chat.nextReply()).text;
}

function roomGate(id: string, command: string, no: string) {
  const decided = (message) => decisionOn(testbed.gateway, id, message);
  return {
    /** The reader is a program of its own, and the classifier's adapter is a chunk that loads on first use. */
    async doesItsJob() {
      const { telegram, provider } = testbed;
      provider.reset();
      provider.classifier.answer(no);
      const chat = telegram.group();
      for (const [text, step, calls] of [
        ["running ten minutes late", "scorer", 0],
        ["does anyone know a plumber?", "classifier", 1],
      ]) {
        const decision = await decided(chat.say(theo, text));
        expect(decision).toMatchObject({ verdict: "skip", step, calls, applied: true });
      }
      chat.say(mara, "Juno, are you there?");
      await chat.nextReply("Noted.");
      expect(provider.main.requests).toHaveLength(1);
    },
    /** Leaves a setting and a skipped line, and returns the check that they are still there. */
    async stores() {
      const { telegram, provider } = testbed;
      provider.classifier.answer(no);
      const [watched, family] = [telegram.group(), telegram.group()];
      await order(watched, `/${command} shadow`);
      const line = family.say(theo, "Ines, the key is under the blue pot");
      expect(await decided(line)).toMatchObject({ verdict: "skip", applied: true });
      return async () => {
        const remark = watched.say(ines, "👍");
        expect(await decided(remark)).toMatchObject({ verdict: "skip", applied: false });
        await watched.nextReply("Noted.");
        await order(family, "Juno, where is the key?");
        const { turn } = await provider.main.waitForRequest("where is the key?");
        expect(turn).toContain("under the blue pot");
      };
    },
  };
}

const routerBridge = {
  async doesItsJob() {
    const { telegram, provider, gateway } = testbed;
    provider.reset();
    const decided = (message) => decisionOn(gateway, "router-bridge", message);
    const [team, family] = [telegram.group(), telegram.group()];
    const task = team.say(mara, "Juno, add unit tests for the checkout function [say Tested.]");
    expect(await decided(task)).toMatchObject({ verdict: "delegate", step: "scorer" });
    await team.nextReply("Tested.");
    expect(provider.main.requests).toEqual([]);
    const errand = family.say(mara, "Juno, add milk to the shopping list");
    expect(await decided(errand)).toMatchObject({ verdict: "native" });
    await family.nextReply("Noted.");
  },
  /** Leaves a setting and a job's report, and returns the check that they are still there. */
  async stores() {
    const { telegram, gateway } = testbed;
    const [off, team] = [telegram.group(), telegram.group()];
    await order(off, "/router off");
    team.say(mara, "Juno, fix the null check in src/cart.ts [say The cart is mended.]");
    await team.nextReply("The cart is mended.");
    const ended = new RegExp(`job (\\w+) succeeded in telegram:${team.id}`, "u");
    const [, job] = ended.exec(await gateway.waitForLog(ended));
    return async () => {
      off.say(mara, "Juno, fix the null check in src/till.ts [say The till is mended.]");
      expect((await off.nextReply()).text).toBe("Noted.");
      expect(await order(team, "/router jobs")).toContain(job);
    };
  },
};

/** Without this, skipped lines are never written to disk. */
const ledger = { includeText: true };

const plugins = {
  "triage-gate": {
    ...roomGate("triage-gate", "triage", "SKIP"),
    config: { triageModel: "standin/classifier", timeoutMs: 60_000, ledger },
    command: "triage-gate",
    replay: ["skip", "speak"],
  },
  "participation-gate": {
    ...roomGate("participation-gate", "participation", '{"participationScore": 0.1}'),
    config: {
      mode: "enforce",
      classifier: { model: "standin/classifier", timeoutMs: 60_000 },
      ledger,
    },
    command: "participation",
    replay: ["skip", "speak"],
  },
  "router-bridge": {
    ...routerBridge,
    config: { backendMode: "router-bridge", routerCommand: router.command, sandbox: "off" },
    command: "router",
    replay: ["native", "delegate"],
  },
} as const;

/** The process ids of this gateway's readers. */
async function readers(): Promise<number[]> {
  const lines = (await run("ps", ["-Aww", "-o", "pid=,args="])).split("\n");
  return lines
    .filter((it) => it.includes(testbed.gateway.dir) && it.includes("reader/main.mjs"))
    .map((it) => Number.parseInt(it));
}

async function setUp(...flags: string[]): Promise<void> {
  const args = ["triage-gate", "setup", "--yes", ...flags];
  const { code, stdout, stderr } = await testbed.gateway.cli(args);
  expect(code, stdout + stderr).toBe(0);
}

async function firstSource(id: string): Promise<string> {
  if (RELEASED) return globSync(join(RELEASED, `openclaw-gates-${id}-*.tgz`))[0];
  const repository = join(scratch, "repository");
  await run("git", ["init", repository]);
  const { branch } = await commitReleaseRef(repository, id, tarballs[id]);
  return `git:${pathToFileURL(repository)}#${branch}`;
}

async function replayed(home: Home, command: string): Promise<string[]> {
  const lines = [
    { sender: "Theo", text: "👍" },
    { sender: "Mara", text: "Juno, fix the null check in src/cart.ts" },
  ];
  const file = join(home.dir, "room.jsonl");
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join("\n"));
  const { code, stdout, stderr } = await home.cli([
    command,
    "replay",
    "--json",
    "--self=Juno",
    file,
  ]);
  expect(code, stderr).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).verdict);
}

function reasonsInLedger(id: string): unknown[] {
  const path = join(testbed.gateway.stateDir, "openclaw-gates", id, "ledger.sqlite");
  const file = new DatabaseSync(path, { readOnly: true });
  const rows = file.prepare("SELECT reason FROM decisions ORDER BY id").all();
  file.close();
  return rows.map(({ reason }) => reason);
}

// Each run of `openclaw` takes as long as several of the checks in chat, so there are few.
describe.each(PLUGINS)("%s, alone", (id) => {
  const { config, command, doesItsJob, stores, replay } = plugins[id];
  const isSetUp = !!RELEASED && id === "triage-gate";
  let isAllThere: () => Promise<void>;

  afterAll(async () => {
    const { code, stderr } = await testbed.gateway.cli(["plugins", "uninstall", id, "--force"]);
    expect(code, stderr).toBe(0);
    // Or the next plugin would share this one's reader.
    await waitUntil("the reader to end", async () => (await readers()).length === 0);
  });

  test(
    RELEASED ? "installs as released" : "installs from a git URL, and does its job",
    async () => {
      const { gateway } = testbed;
      await gateway.install(await firstSource(id));
      await gateway.editConfig({ plugins: { entries: { [id]: { config } } } });
      if (isSetUp) await setUp("--room", "telegram:-7001");
      if (!RELEASED) await doesItsJob();
      isAllThere = await stores();
    },
  );

  test("updates in place from its tarball, loses nothing, and does its job", async () => {
    const { gateway } = testbed;
    const before = await gateway.readConfig();
    // A running reader outlasts an update, and the tarball's own would never be tried.
    for (const pid of await readers()) process.kill(pid);
    await gateway.install(tarballs[id]);

    const after = await gateway.readConfig();
    expect(after.plugins.entries[id]).toEqual(before.plugins.entries[id]);
    expect(after.channels).toEqual(before.channels);
    await isAllThere();
    await doesItsJob();
    expect(await readers()).toHaveLength(1);
    const logged = decisionsOf(gateway, id).map(({ reason }) => reason);
    await expect.poll(() => reasonsInLedger(id), { timeout: 30_000 }).toEqual(logged);
  });

  test.runIf(isSetUp)("can undo what the release's setup changed", async () => {
    const groups = async () => (await testbed.gateway.readConfig()).channels.telegram.groups;
    expect(await groups()).toMatchObject({ "-7001": { requireMention: false } });
    await setUp("--undo");
    expect(await groups()).toMatchObject(TAGS_ONLY);
  });

  test("replays a chat", async () => {
    expect(await replayed(testbed.gateway, command)).toEqual(replay);
  });
});

test("the host's audit finds only that router-bridge starts programs", async () => {
  const { gateway } = testbed;
  // The audit scans this folder alone. An install from a tarball unpacks it there.
  for (const id of PLUGINS) {
    const folder = join(gateway.stateDir, "extensions", id);
    mkdirSync(folder, { recursive: true });
    await run("tar", ["-xzf", tarballs[id], "-C", folder, "--strip-components=1"]);
  }
  const entries = Object.fromEntries(PLUGINS.map((id) => [id, { enabled: true }]));
  await gateway.kill("SIGTERM");
  await gateway.patchConfig({ plugins: { allow: ["telegram", ...PLUGINS], entries } });
  const { stdout } = await gateway.cli(["security", "audit", "--deep", "--json"]);
  // The code scanner's rules that a plugin trips, and the id of any other finding that names it.
  const found = PLUGINS.map((id) => {
    const about = JSON.parse(stdout).findings.filter(({ title }) => title.includes(id));
    const rules = about.flatMap(
      ({ checkId, detail }) => detail.match(/(?<=- \[)[\w-]+(?=\])/gu) ?? checkId,
    );
    return [...new Set(rules)];
  });
  expect(found).toEqual([[], [], ["dangerous-exec"]]);
});

test.each(PLUGINS)(
  "%s's tarball is under 40 MB, credits its data and its libraries, and needs nothing else",
  async (id) => {
    const read = (file: string) => run("tar", ["-xzOf", tarballs[id], `package/${file}`]);
    const source = (path: string) =>
      readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
    expect(statSync(tarballs[id]).size).toBeLessThan(40e6);
    expect(await read("NOTICE")).toContain(source("packages/reader/NOTICE").trim());
    expect(await read("LICENSE")).toBe(source("LICENSE").trim());
    expect(await read("README.md")).toContain("## Config");
    expect(await read("THIRD-PARTY-LICENSES")).toMatch(/^zod \S+ \(MIT\)\n\nMIT License/mu);
    const published = JSON.parse(await read("package.json"));
    expect(published).not.toHaveProperty("dependencies");
    expect(published).not.toHaveProperty("devDependencies");
    expect(published.openclaw.install.minHostVersion).toBe(published.openclaw.compat.pluginApi);
    expect(await run("tar", ["-tzf", tarballs[id]])).not.toContain("metafile");
  },
);
