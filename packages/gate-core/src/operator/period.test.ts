import { expect, test } from "vitest";
import { ownerZone } from "../model/time-zone.ts";
import { operatedGate } from "./gate.test-support.ts";
import { readPeriod } from "./period.ts";
import { columnOf } from "./report/periods.ts";

test.each([
  ["today", 1],
  ["yesterday", 2],
  ["2026-01-15..2026-01-16", 6],
  ["2026-01", 7],
])("stats %s counts the decisions of that period", async (period, judged) => {
  const gate = operatedGate();
  for (const lines of [4, 2, 1]) {
    for (let line = 0; line < lines; line += 1) await gate.say("Theo", "👍");
    if (lines > 1) gate.wait(86_400);
  }
  expect(await gate.chat("Mara", `stats ${period}`)).toContain(`checked ${judged} message`);
});

test.each([
  ["today", "Pacific/Auckland", "2026-11-19T11:00Z", undefined],
  ["yesterday", "America/Los_Angeles", "2026-11-18T08:00Z", "2026-11-19T08:00Z"],
  // Days of 23 and of 25 hours, and one whose midnight the clocks skip.
  ["2026-03-29..2026-03-29", "Europe/Berlin", "2026-03-28T23:00Z", "2026-03-29T22:00Z"],
  ["2026-10-25..2026-10-25", "Europe/Berlin", "2026-10-24T22:00Z", "2026-10-25T23:00Z"],
  ["2026-09-06", "America/Santiago", "2026-09-06T04:00Z", undefined],
  ["2026-03", "Europe/Berlin", "2026-02-28T23:00Z", "2026-03-31T22:00Z"],
  // The hour across midnight is the new day's alone.
  ["yesterday", "Asia/Kolkata", "2026-11-17T18:00Z", "2026-11-18T18:00Z"],
  ["today", "Asia/Kolkata", "2026-11-18T18:00Z", undefined],
  ["2026-07-01t09:00", "Europe/Berlin", "2026-07-01T07:00Z", undefined],
  ["2026-07-01t09:00z", "Europe/Berlin", "2026-07-01T09:00Z", undefined],
  ["2026-07-01t09:00-04:00", "Europe/Berlin", "2026-07-01T13:00Z", undefined],
])("%s in %s runs from %s to %s", (text, zone, since, until) => {
  const clock = { now: () => Date.parse("2026-11-19T12:00Z"), timeZone: () => zone };
  expect(readPeriod(text, clock)).toEqual({
    since: Date.parse(since),
    until: until && Date.parse(until),
  });
});

test.each(["2026-13", "2026-01-99", "2026-01-05tea", "2030-01-01"])("%s is refused", (text) => {
  const clock = { now: () => Date.parse("2026-11-19T12:00Z"), timeZone: () => "Europe/Berlin" };
  expect(() => readPeriod(text, clock)).toThrow("Give a time in the past");
});

test.each([
  ["2026-01-15T22:00Z", "Europe/Berlin", "2026-01-15"],
  ["2026-07-15T22:00Z", "Europe/Berlin", "2026-07-16"],
  ["2026-01-15T18:00Z", "Asia/Kolkata", "2026-01-16"],
])("in a chart, the hour from %s in %s is on %s", (at, zone, day) => {
  expect(columnOf(Date.parse(at), 86_400_000, zone)).toBe(Date.parse(day));
});

test("a zone that is unset or misspelt is this computer's, as it is for OpenClaw", () => {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  expect([undefined, "Europe/Berlinn", " Asia/Tokyo "].map(ownerZone)).toEqual([
    own,
    own,
    "Asia/Tokyo",
  ]);
});
