import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { commitReleaseRef, pack, PLUGINS, run } from "../../../release/src/index.ts";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  createFakeRouter,
  decisionOn,
  type Home,
  mara,
  startTestbed,
  type Testbed,
  theo,
} from "../../src/index.ts";

vi.setConfig({ testTimeout: 600_000 });

const scratch = mkdtempSync(join(tmpdir(), "gates-install-"));
const router = createFakeRouter();
const tarballs: Record<string, string> = {};

beforeAll(async () => {
  for (const id of PLUGINS) tarballs[id] = await pack(id, scratch);
});
afterAll(() => {
  rmSync(scratch, { recursive: true });
  router.remove();
});

/** The reader is a program of its own, and the classifier's adapter is a chunk that loads on first use. */
async function skipsChatter({ telegram, provider, gateway }: Testbed, id: string, no: string) {
  provider.reset();
  provider.classifier.answer(no);
  const chat = telegram.group();
  for (const [text, step] of [
    ["running ten minutes late", "scorer"],
    ["does anyone know a plumber?", "classifier"],
  ]) {
    const decision = await decisionOn(gateway, id, chat.say(theo, text));
    expect(decision).toMatchObject({ verdict: "skip", step, applied: true });
  }
  chat.say(mara, "Juno, are you there?");
  await chat.nextReply("Noted.");
  expect(provider.classifier.requests).toHaveLength(1);
  expect(provider.main.requests).toHaveLength(1);
}

async function delegatesCode({ telegram, provider }: Testbed) {
  provider.reset();
  const chat = telegram.group();
  chat.say(mara, "Juno, fix the null check in src/cart.ts [say The cart is mended.]");
  await chat.nextReply("The cart is mended.");
  expect(provider.main.requests).toEqual([]);
}

const plugins = {
  "triage-gate": {
    config: { triageModel: "standin/classifier", timeoutMs: 60_000 },
    doesItsJob: (testbed: Testbed) => skipsChatter(testbed, "triage-gate", "SKIP"),
    status: ["/triage status details", "standin/classifier"],
    replay: ["triage-gate", ["skip", "speak"]],
    findings: [],
  },
  "participation-gate": {
    config: { mode: "enforce", classifier: { model: "standin/classifier", timeoutMs: 60_000 } },
    doesItsJob: (testbed: Testbed) =>
      skipsChatter(testbed, "participation-gate", '{"participationScore": 0.1}'),
    status: ["/participation status details", "standin/classifier"],
    replay: ["participation", ["skip", "speak"]],
    findings: [],
  },
  "router-bridge": {
    config: { backendMode: "router-bridge", routerCommand: router.command, sandbox: "off" },
    doesItsJob: delegatesCode,
    status: ["/router status details", "subprocess_health"],
    replay: ["router", ["native", "delegate"]],
    findings: ["dangerous-exec"],
  },
} as const;

const configOf = (id: string) => ({
  plugins: { entries: { [id]: { config: plugins[id].config } } },
});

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

/** The code scanner's rules that a plugin trips, and the id of any other finding that names it. */
async function audited(home: Home, id: string): Promise<string[]> {
  const { stdout } = await home.cli(["security", "audit", "--deep", "--json"]);
  const found = JSON.parse(stdout)
    .findings.filter(({ title }) => title.includes(id))
    .flatMap(({ checkId, detail }) => detail.match(/(?<=- \[)[\w-]+(?=\])/gu) ?? checkId);
  return [...new Set<string>(found)];
}

test("all three install from a git URL before the gateway starts, and do their jobs", async ({
  onTestFinished,
}) => {
  const repository = join(scratch, "repository");
  await run("git", ["init", repository]);
  const testbed = await startTestbed({
    async prepare(home) {
      for (const id of PLUGINS) {
        const { branch } = await commitReleaseRef(repository, id, tarballs[id]);
        await home.install(`git:${pathToFileURL(repository)}#${branch}`);
        await home.patchConfig(configOf(id));
      }
    },
  });
  onTestFinished(() => testbed.stop());
  await plugins["participation-gate"].doesItsJob(testbed);
  await plugins["router-bridge"].doesItsJob(testbed);
  // While participation enforces, triage has nothing left to skip.
  const chat = testbed.telegram.group();
  chat.say(mara, "/participation off --scope global");
  await chat.nextReply("off");
  await plugins["triage-gate"].doesItsJob(testbed);
});

describe("from its tarball, into a running gateway", () => {
  let testbed: Testbed;
  beforeAll(async () => void (testbed = await startTestbed()));
  afterAll(() => testbed?.stop());

  test.for(PLUGINS)(
    "%s installs alone, does its job, replays, passes the audit and uninstalls",
    async (id, { onTestFinished }) => {
      const { doesItsJob, status, replay, findings } = plugins[id];
      const { gateway, telegram } = testbed;
      await gateway.install(tarballs[id]);
      onTestFinished(async () => {
        const { code, stderr } = await gateway.cli(["plugins", "uninstall", id, "--force"]);
        expect(code, stderr).toBe(0);
      });
      // The audit scans this folder alone, and an `npm-pack:` install goes elsewhere.
      const installed = readdirSync(join(gateway.stateDir, "extensions"));
      expect(PLUGINS.filter((each) => installed.includes(each))).toEqual([id]);
      await gateway.editConfig(configOf(id));

      await doesItsJob(testbed);
      const chat = telegram.group();
      chat.say(mara, status[0]);
      expect((await chat.nextReply()).text).toContain(status[1]);
      expect(await replayed(gateway, replay[0])).toEqual(replay[1]);
      expect(await audited(gateway, id)).toEqual(findings);
    },
  );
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
