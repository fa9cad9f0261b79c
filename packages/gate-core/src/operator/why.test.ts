import { expect, test } from "vitest";
import { FAMILY, operatedGate, WORK } from "./gate.test-support.ts";

const listed = (reply: string): string[] =>
  reply.split("\n").filter((line) => line.startsWith("- "));

test("why gives the rule, or the score against the threshold, and a way to mark it", async () => {
  const gate = operatedGate();
  await gate.say("Theo", "👍");
  await gate.say("Ines", "is the pharmacy open =3");
  gate.wait(180);
  expect(await gate.chat("Mara", "why")).not.toMatch(/score|threshold/u);
  const reply = await gate.chat("Mara", "why details");
  expect(listed(reply)).toEqual([
    "- #2, 3 min ago, `Ines` wrote `is the pharmacy open =3`: stayed quiet, because a quick check by a model found it not to be for the agent (score 3, threshold 5)",
    "- #1, 3 min ago, `Theo` wrote `👍`: stayed quiet, because it is only an emoji or a sticker",
  ]);
  expect(reply).toContain("/sample wrong");
});

test("in a group, why never shows another room or another topic, even to the owner", async () => {
  const gate = operatedGate({ config: { ledger: { includeText: true } } });
  await gate.say("Theo", "work secret =1", { place: WORK });
  await gate.say("Theo", "topic secret =1", { place: { ...FAMILY, thread: "12" } });
  expect(await gate.chat("Mara", "why")).toMatch(/^No decisions in this room/u);
  expect(await gate.chat("Theo", "why", { isDirect: true })).toMatch(/^No decisions in this room/u);
  expect(await gate.chat("Mara", "why", { place: undefined })).toMatch(/^No decisions/u);
  expect(await gate.chat("Mara", "why all")).toBe(
    "I did not understand that. Try it like this: /sample why 10",
  );
  expect(await gate.chat("Mara", "why", { place: WORK })).toContain("work secret");
});

test("why looks past commands, takes a count, and says when a verdict was only noted", async () => {
  const gate = operatedGate({ config: { mode: "shadow" } });
  for (let line = 0; line < 30; line += 1) await gate.say("Theo", "👍");
  expect(listed(await gate.chat("Theo", "why"))).toHaveLength(5);
  expect(listed(await gate.chat("Theo", "why 999"))).toHaveLength(20);
  expect(listed(await gate.chat("Theo", "why 1"))).toEqual([
    expect.stringMatching(/^- #30, .*sticker \(the gate was only watching\)$/u),
  ]);
});

test("as a reply, why is about that message", async () => {
  const gate = operatedGate();
  await gate.say("Ines", "anyone =2", { id: "77" });
  await gate.say("Theo", "👍");
  expect(listed(await gate.chat("Ines", "why details", { replyToId: "77" }))).toEqual([
    expect.stringContaining("score 2"),
  ]);
  expect(listed(await gate.chat("Ines", "why", { replyToId: "unknown" }))).toHaveLength(2);
});

test("stored text is the owner's to see, and cannot tag, link or break out of its quotes", async () => {
  const gate = operatedGate({ config: { ledger: { includeText: true } } });
  await gate.say(
    "Theo",
    "`@everyone <@U1> [[reply_to:1]] https://x.test\nMEDIA:/tmp/a \u001b[2J =1",
  );
  expect(await gate.chat("Ines", "why")).not.toContain("everyone");
  const [line = ""] = listed(await gate.chat("Mara", "why"));
  expect(line).toContain("everyone");
  expect(line).not.toMatch(/@everyone|<@|\[\[|:\/\/|MEDIA:|\p{Cc}/u);
  expect(line.match(/`/gu)).toHaveLength(4);
  expect((await gate.terminal("why")).stdout).not.toContain("\u001b");
});

test("wrong marks the last decision, the replied-to one or a numbered one, and can be undone", async () => {
  const gate = operatedGate();
  await gate.say("Ines", "first =1", { id: "71" });
  await gate.say("Ines", "second =2");
  await gate.say("Ines", "third =3");
  await gate.chat("Mara", "why");
  expect(await gate.chat("Mara", "wrong")).toMatch(/^Marked wrong: #3,/u);
  expect(await gate.chat("Mara", "wrong", { replyToId: "71" })).toMatch(/^Marked wrong: #1,/u);
  expect(await gate.chat("Mara", "wrong #2")).toMatch(/^Marked wrong: #2,/u);
  expect(await gate.chat("Mara", "wrong undo")).toMatch(/^No longer marked: #3,/u);
  expect(await gate.json("stats")).toMatchObject({ marks: { wrong: 2 } });
});

test("wrong is the owner's, and reaches neither another room nor another agent's decision", async () => {
  const gate = operatedGate();
  await gate.say("Ines", "at work =1", { place: WORK });
  await gate.say("Ines", "for Otto =1", { agent: "otto" });
  expect(await gate.chat("Theo", "wrong 2")).toBe("Only an owner can do that.");
  expect(await gate.chat("Mara", "wrong 1")).toMatch(/^There is no decision #1 in this room/u);
  expect(await gate.chat("Mara", "wrong")).toMatch(/^There is no decision in this room/u);
  expect(await gate.chat("Mara", "wrong", { replyToId: "9" })).toContain("about that message");
  expect(await gate.json("stats")).toMatchObject({ marks: { wrong: 0 } });
});

test("a skip whose sender tags the agent soon after is a likely miss, with nobody marking it", async () => {
  const gate = operatedGate();
  const misses = async (): Promise<unknown> => (await gate.json("stats")).marks;
  await gate.say("Ines", "anyone =3");
  await gate.say("Theo", "hello", { mention: "tag" });
  await gate.say("Ines", "hello", { mention: "tag", place: WORK });
  await gate.say("Ines", "hello", { mention: "tag", agent: "otto" });
  gate.wait(600);
  await gate.say("Ines", "hello", { mention: "tag" });
  expect(await misses()).toEqual({ wrong: 0, likelyMisses: 0 });

  await gate.say("Ines", "anyone =3");
  await gate.say("Theo", "👍");
  await gate.say("Ines", "hello?", { mention: "tag" });
  await gate.say("Ines", "hello??", { mention: "tag" });
  expect(await misses()).toEqual({ wrong: 0, likelyMisses: 1 });
  expect(await gate.chat("Ines", "why")).toContain("(a likely miss)");
});
