import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  builtPlugin,
  createFakeRouter,
  decisionOn,
  decisionsOf,
  ines,
  juno,
  mara,
  sharedTestbed,
  theo,
} from "../src/index.ts";

// Each command starts the host, and waits for up to two reloads.
vi.setConfig({ testTimeout: 600_000 });

const CHATTER = "the bakery on the corner had a long queue again this morning";
const TAGS_ONLY = { channels: { telegram: { groups: { "*": { requireMention: true } } } } };
const SLOW = { timeoutMs: 60_000 };

let testbed: Awaited<ReturnType<typeof sharedTestbed>>;

/** Runs a command that changes the config. No reload may have both plugins and channels in it. */
async function changeWith(...args: string[]): Promise<string> {
  const { gateway } = testbed;
  const from = gateway.log().length;
  const { code, stdout, stderr } = await gateway.cli([...args, "--yes"]);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain("the gateway has taken it up");
  const reloads = gateway
    .log()
    .slice(from)
    .match(/hot reload applied.*/gu);
  expect(reloads.filter((line) => /plugins\./u.test(line) && /channels\./u.test(line))).toEqual([]);
  return stdout;
}

const configText = () => readFile(testbed.gateway.configPath, "utf8");

test("an opened group keeps its limits on senders, a second run changes nothing, and --undo restores", async () => {
  const groups = { "*": { requireMention: true, allowFrom: [mara.id, theo.id] } };
  testbed = await sharedTestbed({
    plugins: [builtPlugin("participation-gate", { classifier: SLOW })],
    config: { channels: { telegram: { groupPolicy: "allowlist", groups } } },
  });
  const { gateway, telegram, provider } = testbed;
  provider.classifier.answer(({ prompt }) =>
    prompt.includes("participationScore") ? '{"participationScore": 0}' : "RESPOND",
  );
  const before = await gateway.readConfig();
  const chat = telegram.group();
  const command = ["participation", "setup", "--room", `telegram:${chat.id}`];
  command.push("--model", "standin/classifier");

  expect(await changeWith(...command)).toContain("standin/classifier answered");
  chat.say(ines, `@${juno.bot} let me in`);
  const decision = await decisionOn(gateway, "participation-gate", chat.say(theo, CHATTER));
  expect(decision).toMatchObject({ verdict: "skip", applied: true });
  expect(decisionsOf(gateway, "participation-gate")).toHaveLength(1);

  const written = await configText();
  expect((await gateway.cli([...command, "--yes"])).stdout).toContain("nothing to change");
  expect(await configText()).toBe(written);

  await changeWith("participation", "setup", "--undo");
  expect(await gateway.readConfig()).toEqual({ ...before, meta: expect.anything() });
});

test("doctor --fix mends its findings, and a local server then classifies", async () => {
  testbed = await sharedTestbed({
    plugins: [builtPlugin("triage-gate", { ...SLOW, scorer: { skipOthers: false } })],
    config: { commands: null, messages: { ackReactionScope: "group-all" } },
  });
  const { gateway, telegram, provider } = testbed;
  const local = ["--model", "ollama/classifier", "--server", provider.url];
  const stdout = await changeWith(
    "triage-gate",
    "doctor",
    "--fix",
    "--owner=telegram:1001",
    ...local,
  );
  expect(stdout).toContain("ollama/classifier answered");
  expect(stdout).toContain("triage-gate: 0 faults");
  expect(stdout).not.toMatch(/WARNING, (owner|silent replies|receipt marks)/u);

  const decision = await decisionOn(gateway, "triage-gate", telegram.group().say(theo, CHATTER));
  expect(decision).toMatchObject({ verdict: "skip", step: "classifier" });
  expect(provider.main.requests).toEqual([]);
});

test("the router is switched on in the named room alone, which still needs a tag", async () => {
  const router = createFakeRouter();
  onTestFinished(() => router.remove());
  testbed = await sharedTestbed({
    plugins: [builtPlugin("router-bridge", { routerCommand: router.command })],
    config: TAGS_ONLY,
  });
  const { gateway, telegram } = testbed;
  const [named, other] = [telegram.group(), telegram.group()];
  await changeWith("router", "setup", "--room", `telegram:${named.id}`);
  expect(await gateway.readConfig()).toHaveProperty("channels.telegram.groups", {
    "*": { requireMention: true },
  });
  for (const chat of [named, other]) {
    chat.say(mara, `@${juno.bot} fix the null check in src/cart.ts [say The cart is mended.]`);
  }
  await named.nextReply("The cart is mended.");
  await other.nextReply("Noted.");
});
