import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { operatedGate, WORK } from "./gate.test-support.ts";

async function withChat() {
  const gate = operatedGate({ config: { ledger: { includeText: true } } });
  await gate.say("Theo", "my secret plan =1");
  await gate.say("Theo", "at work too =1", { place: WORK });
  await gate.say("Ines", "lunch is ready =1");
  const texts = async () => (await gate.json("why")).decisions.map(({ text }) => text);
  return { gate, texts };
}

test("forget asks first, then deletes one person's decisions in every room, from the disk too", async () => {
  const { gate, texts } = await withChat();
  const question = await gate.chat("Mara", "forget Theo");
  expect(await texts()).toHaveLength(3);
  const [, answer] = /: \/sample (.*)$/u.exec(question);
  expect(await gate.chat("Mara", answer)).toContain("deleted 2 decisions");
  expect(await texts()).toEqual(["lunch is ready =1"]);
  await gate.ledger.close();
  expect(readFileSync(gate.path, "latin1")).not.toContain("secret plan");
});

test("a yes that nobody was asked for, or that comes late, deletes nothing", async () => {
  const { gate, texts } = await withChat();
  expect(await gate.chat("Mara", "purge yes")).toContain("To go ahead");
  gate.wait(301);
  expect(await gate.chat("Mara", "purge yes")).toContain("To go ahead");
  expect(await texts()).toHaveLength(3);
});

test.each(["forget Theo", "purge"])("%s is for owners", async (command) => {
  const { gate } = await withChat();
  expect(await gate.chat("Ines", command)).toBe("Only an owner can do that.");
});

test("forget says how many older rows it cannot attribute", async () => {
  const { gate } = await withChat();
  await gate.ledger.flush?.();
  {
    using database = new DatabaseSync(gate.path);
    database.exec("UPDATE decisions SET sender = 'abcdef12' WHERE id = 2");
  }
  await gate.chat("Mara", "forget telegram:Theo");
  expect(await gate.chat("Mara", "forget telegram:Theo yes")).toMatch(
    /deleted 1 decision\. 1 older decision cannot be traced/u,
  );
});

test("purge empties the ledger and spares the settings", async () => {
  const { gate, texts } = await withChat();
  await gate.chat("Mara", "shadow");
  await gate.chat("Mara", "purge");
  expect(await gate.chat("Mara", "purge yes")).toContain("deleted");
  expect(await texts()).toEqual([]);
  expect(await gate.say("Theo", "👍")).toMatchObject({ mode: "shadow" });
});

test("an unknown name gets the way to give an id", async () => {
  const { gate } = await withChat();
  expect(await gate.chat("Mara", "forget Zoe")).toContain("forget telegram:123456");
});
