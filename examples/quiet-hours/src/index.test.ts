import { testRoom } from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { quietHours } from "./index.ts";

const midnight = new Date("2026-01-15T00:00:00Z");

test.each([
  ["21:59", "speak"],
  ["22:00", "skip"],
  ["06:59", "skip"],
  ["07:00", "speak"],
])("at %s in its time zone, chatter gets %s", async (time, verdict) => {
  const startAt = new Date(`2026-01-15T${time}:00+09:00`);
  const room = testRoom(quietHours, { config: { timeZone: "Asia/Tokyo" }, startAt });
  expect(await room.say("Theo", "anyone around?")).toMatchObject({ verdict });
});

test("at night the agent still answers a tag, its name and a direct message", async () => {
  const room = testRoom(quietHours, { startAt: midnight });
  expect(await room.say("Theo", "it is down", { mention: "tag" })).toMatchObject({
    reason: "tagged",
  });
  expect(await room.say("Theo", "Juno, restart it")).toMatchObject({ verdict: "speak" });
  expect(await room.say("Theo", "it is down", { isDirect: true })).toMatchObject({ reason: "dm" });
});

test("an owner can put it in shadow, where it skips nothing", async () => {
  const room = testRoom(quietHours, { startAt: midnight });
  await room.command("Theo", "shadow");
  expect(await room.say("Theo", "night all")).toMatchObject({ verdict: "skip", applied: true });
  await room.command("Mara", "shadow");
  expect(await room.say("Ines", "sleep well")).toMatchObject({ verdict: "skip", applied: false });
});
