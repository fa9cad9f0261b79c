import { describe, expect, test } from "vitest";
import { createRig, FIX, GROUP } from "../rig.test-support.ts";
import { asksHowFar, asksStatus, yesOrNo } from "./phrases.ts";

const THEO = { sender: { id: "Theo", name: "Theo", isBot: false } };
const NAMES = ["Otto", "otto_code_bot"];
const replyTo = (agentsLine) => ({ mention: "reply", agentsLine });

async function asking(config, cues = "[execute npm test]") {
  const rig = createRig({ backendMode: "router-acp", ...config });
  await rig.say(`${FIX} ${cues}`);
  return { rig, request: (await rig.nextReply("asks permission")).text };
}

test.each([
  [
    "yes",
    "Yes!|yes, go ahead|@otto_code_bot approve|ok Otto|👍🏽|Sí, adelante|ja bitte|да, давай|好的|네|हाँ|نعم",
  ],
  ["no", "no|No thanks.|please don’t|Otto, deny|não|нет, не надо|hayır|不要|いいえ|안 돼|नहीं"],
  ["more", "yes, but only the unit tests|no problem|yes no|ok wait|no, go ahead|do it later"],
  [undefined, "thanks|not ok|yesterday was fine|Otto|Theo yes"],
])("these say %s: %s", (meaning, lines) => {
  for (const line of lines.split("|")) expect(yesOrNo(line, NAMES), line).toBe(meaning);
});

test("a question about progress is told from a request that has the same words", () => {
  for (const line of ["Otto, is it done yet?", "bist du schon fertig", "好了吗？", "끝났어?"])
    expect(asksStatus(line, NAMES), line).toBe(true);
  for (const line of ["is the fix in src/cart.ts done?", "Otto, ist es fertig mit cart.ts?"])
    expect(asksHowFar(line, NAMES), line).toBe(true);
  for (const line of ["can you fix the progress bar in ui.ts?", "can you finish the status page?"])
    expect(asksHowFar(line, NAMES), line).toBe(false);
});

describe("while a permission request waits", () => {
  test.each([
    ["yes", "execute allowed"],
    ["nein danke", "execute refused"],
  ])("the asker's %j settles it", async (line, outcome) => {
    const { rig } = await asking();
    expect(await rig.say(line)).toBe(true);
    await rig.nextReply(outcome);
  });

  test("nobody else's bare yes counts, and a guest's counts in no form", async () => {
    const { rig, request } = await asking({ allowedSenders: ["telegram:Ines"] });
    expect(await rig.say("yes", { sender: { id: "Ines", name: "Ines", isBot: false } })).toBe(
      false,
    );
    expect(await rig.say("yes", { ...THEO, ...replyTo(request) })).toBe(false);
    expect(await rig.say("yes", { isForwarded: true })).toBe(false);
    expect(await rig.command("deny")).toContain("denied");
  });

  test("a yes in reply to something else is left to the agent, as is a question", async () => {
    const { rig, request } = await asking();
    expect(await rig.say("yes", replyTo("Shall I book the table for eight?"))).toBe(false);
    expect(await rig.say("yes", { replyTo: { id: "Theo", name: "Theo" } })).toBe(false);
    expect(await rig.say("what would that do?", replyTo(request))).toBe(false);
    expect(rig.note()).toMatch(/held up.*npm test/);
  });

  test.each([
    ["somebody has spoken", (rig) => rig.say("pizza tonight?", THEO), "yes"],
    ["the agent has spoken", (rig) => rig.room.runtime.logic.posted(GROUP, "Book it?"), "yes"],
    ["it has a condition", () => undefined, "yes, but only the unit tests"],
    ["its words are unknown", () => undefined, "works for me"],
  ])("a yes allows nothing where %s, and a reply to the reminder does", async (_, talk, line) => {
    const { rig } = await asking();
    await talk(rig);
    expect(await rig.say(line)).toBe(true);
    await rig.say("yes", replyTo((await rig.nextReply(/still waits[^]*npm test/)).text));
    await rig.nextReply("execute allowed");
  });

  test("a message that only quotes a request's words is no request", async () => {
    const { rig, request } = await asking();
    await rig.say("yes", replyTo(request.replace(": ", ': working: "a: ')));
    await rig.nextReply("still waits");
    expect(await rig.command("deny")).toContain("denied");
  });

  test("a yes to one request never allows the next", async () => {
    const { rig, request } = await asking({}, "[edit a.ts] [execute rm a.ts]");
    await rig.say("yes");
    await rig.nextReply("asks permission (2)");
    await rig.say("yes");
    await rig.nextReply("still waits");
    await rig.say("yes", replyTo(request));
    await rig.nextReply("still waits");
    expect(await rig.command("approve", { agentsLine: request })).toContain("settled already");
    rig.room.wait(5);
    await rig.say("no");
    await rig.nextReply("edit allowed. execute refused");
    await rig.say("yes", replyTo(request));
    await rig.nextReply("settled already");
  });
});

test("a question about running and queued jobs gets their state, and starts none", async () => {
  const rig = createRig({ holdMs: 0 });
  await rig.say(`${FIX} [wait]`);
  await rig.fake.waitForRun("[wait]");
  await rig.say("rename total to sum in src/price.ts");
  await rig.say("is it done yet?");
  await rig.nextReply(
    /at work for .*\n.*null check[^]*has waited .* for its turn\.\n"rename total/,
  );
  expect(await rig.say("Otto, have you finished the fix for the null check in src/cart.ts?")).toBe(
    false,
  );
  expect(await rig.say("Otto, what is the capital of Peru?")).toBe(false);
  expect(rig.note()).toMatch(
    /has been running[^]*null check[^]*waiting for its turn[^]*rename total/,
  );
  expect((await rig.command("jobs")).split("\n")).toHaveLength(2);
});
