import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRig, FIX } from "../rig.test-support.ts";

const THEO = { sender: { id: "Theo", name: "Theo", isBot: false } };
const stored = (rig) => readFileSync(join(rig.stateDir, "jobs.json"), "utf8");

test("forgetting a person stops and erases their jobs, running and queued, and no others", async () => {
  const rig = createRig({ allowedSenders: ["telegram:Theo"], storeJobText: true, holdMs: 0 });
  await rig.finish(`${FIX} for the walrus`, THEO);
  await rig.say(`${FIX} for the walrus [wait]`, THEO);
  await rig.fake.waitForRun("[wait]");
  await rig.say(`${FIX} for the walrus again`, THEO);
  await rig.say(`${FIX} for the otter`);
  const person = { channel: "telegram", id: "Theo" };
  expect(await rig.room.runtime.logic.erase({ person })).toBe(3);
  await rig.nextReply("done in");
  expect(rig.texts().filter((text) => text.includes("being erased"))).toHaveLength(2);
  const told = JSON.stringify(rig.fake.runs().at(-1).request);
  for (const text of [stored(rig), rig.note(), await rig.command("jobs"), told]) {
    expect(text).toContain("otter");
    expect(text).not.toContain("walrus");
  }
});

test("a running gateway does not write back what a terminal has purged", async () => {
  const gateway = createRig({ storeJobText: true, holdMs: 0 });
  await gateway.finish(`${FIX} for the walrus`);
  await gateway.say(`${FIX} for the walrus [wait]`);
  await gateway.fake.waitForRun("[wait]");
  const terminal = createRig({ storeJobText: true }, { fake: gateway.fake });
  expect(await terminal.room.runtime.logic.erase({})).toBe(2);
  gateway.fake.release();
  await gateway.nextReply("done in");
  expect(stored(gateway)).not.toContain("walrus");
});
