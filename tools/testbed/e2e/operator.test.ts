import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import {
  builtPlugin,
  type Chat,
  decisionOn,
  ines,
  mara,
  sharedTestbed,
  theo,
} from "../src/index.ts";
import type { Person } from "../src/cast.ts";

let testbed;
let family: Chat;
let work: Chat;
let question: ReturnType<Chat["say"]>;

async function say(chat: Chat, sender: Person, text: string): Promise<typeof question> {
  const message = chat.say(sender, text);
  const { verdict } = await decisionOn(testbed.gateway, "triage-gate", message);
  if (verdict === "speak") await chat.nextReply();
  return message;
}

async function command(chat: Chat, ...line: Parameters<Chat["say"]>): Promise<string> {
  chat.say(...line);
  return (await chat.nextReply()).text;
}

const terminal = (...args: string[]) => testbed.gateway.cli(["triage-gate", ...args]);

beforeAll(async () => {
  const config = {
    triageModel: "standin/classifier",
    useConfidenceScores: true,
    timeoutMs: 30_000,
    excludeGroups: ["-4040"],
  };
  testbed = await sharedTestbed({
    plugins: [builtPlugin("triage-gate", config)],
    config: { messages: { ackReactionScope: "all" } },
  });
  testbed.provider.classifier.answer(({ prompt }) =>
    prompt.includes("library") ? "RESPOND" : "3",
  );
  [family, work] = [testbed.telegram.group(), testbed.telegram.group()];
  await say(family, mara, "Juno, good morning");
  question = await say(family, ines, "does anyone know when the pharmacy shuts?");
  await say(family, theo, "👍");
  await say(work, theo, "👍");
  await say(work, theo, "@casa_helper_bot are you there?");
});

test("why lists this room's decisions, and the owner marks the one she replies to", async () => {
  expect(await command(family, ines, "/triage why")).not.toContain("score");
  const why = await command(family, ines, "/triage why details");
  expect(why).toContain("not to be for the agent (score 3, threshold 5)");
  expect(why.match(/#\d+/gu)).toHaveLength(3);
  expect(await command(work, theo, "/triage why")).toContain("only an emoji or a sticker");

  expect(await command(family, ines, "/triage wrong")).toBe("Only an owner can do that.");
  // Telegram's own command path does not say what a command replies to.
  expect(
    await command(family, mara, "@casa_helper_bot /triage wrong", { replyTo: question }),
  ).toMatch(/^Marked wrong: .*pharmacy/u);
});

test("stats give this room's counts, the gate's cost and the saving from real usage", async () => {
  expect(await command(family, theo, "/triage stats")).toMatch(
    /^All is well\..* checked 3 messages.*\nIt kept the agent quiet for 2.*\nThat saved about/u,
  );
  const stats = await command(family, theo, "/triage stats details");
  expect(stats).toContain("3 seen, 3 judged.");
  expect(stats).toContain("2 skipped");
  expect(stats).toMatch(/own spend: \$0\.0+\d+, for 1 classifier call/u);
  expect(stats).toContain("the mean of 1 turn that the host reported");
  expect(await command(testbed.telegram.dm(mara), mara, "/triage status")).toBe(
    "All is well. Triage Gate is on.\nIt has checked 5 messages in all rooms.\nMore: /triage status details",
  );
});

test("the doctor makes a live call, and names the settings behind typing and receipts", async () => {
  const calls = testbed.provider.classifier.requests.length;
  expect(await command(family, theo, "/triage doctor")).toBe("Only an owner can do that.");
  const doctor = await command(family, mara, "/triage doctor details");
  expect(doctor).toMatch(
    /ok, classifier: standin\/classifier answered in .* by OpenAI-compatible chat/u,
  );
  expect(doctor).toContain("messages.ackReactionScope group-mentions");
  expect(doctor).toMatch(/Optional: .*messages\.groupChat\.unmentionedInbound room_event/u);
  const [plain] = doctor.split("Details:");
  expect(plain).toMatch(
    /^Something needs a look\.[^]*"seen" emoji.*\n *Next step: .*doctor --fix/u,
  );
  expect(plain).toContain("must answer every message");
  expect(plain).not.toMatch(/typing|room_event/u);
  expect(doctor).toContain("WARNING, room ids");
  expect(doctor).not.toContain(String(work.id));
  expect(testbed.provider.classifier.requests).toHaveLength(calls + 1);
});

test("the terminal reads and marks the ledger while the gateway has it open", async () => {
  const room = String(family.id);
  const wrong = await terminal("wrong", "--room", room);
  expect(wrong).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Marked wrong: .*sticker/u),
  });
  const [why, stats] = await Promise.all([
    terminal("why", "--room", room, "--json"),
    terminal("stats", "--since", "24h", "--json"),
  ]);
  expect(JSON.parse(why.stdout).decisions).toMatchObject([
    { reason: "reaction", mark: "wrong" },
    { reason: "classifier_false", mark: "wrong", score: 0.3, threshold: 0.5 },
    { verdict: "speak" },
  ]);
  expect(JSON.parse(stats.stdout)).toMatchObject({
    seen: 5,
    claimed: 3,
    marks: { wrong: 2, likelyMisses: 0 },
  });
});

test("in an outage, status says so in chat, and the terminal's doctor exits with 1", async () => {
  testbed.provider.classifier.answer({ status: 503 });
  await say(family, ines, "has anybody seen my keys?");
  expect(await command(family, theo, "/triage status")).toMatch(
    /^Something is wrong\..*\n+.*The model that checks unclear messages does not answer.*\n *Next step: /u,
  );
  const { code, stdout } = await terminal("doctor", "--json");
  expect(JSON.parse(stdout).checks).toContainEqual(
    expect.objectContaining({
      name: "classifier",
      status: "fail",
      detail: expect.stringContaining("503"),
    }),
  );
  expect(code).toBe(1);
});

test("the built plugin draws its report, and a mistyped flag exits with 2", async () => {
  expect(await command(family, mara, "/triage report")).toContain("6 decisions in all rooms");
  const page = join(testbed.gateway.stateDir, "openclaw-gates/triage-gate/report.html");
  expect(await readFile(page, "utf8")).toContain("<svg");
  expect((await terminal("stats", "--snice", "1h")).code).toBe(2);
});
