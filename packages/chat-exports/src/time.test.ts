import { afterEach, describe, expect, test, vi } from "vitest";
import { fileOf, folderOf, open, readAll } from "./reading.test-support.ts";

afterEach(() => void vi.unstubAllEnvs());

const minute = (time) => new Date(time).toISOString().slice(0, 16);
const json = (value) => JSON.stringify(value, undefined, 1);
const jsonLine = (at) => fileOf("room.jsonl", JSON.stringify({ at, text: "a" }));
const telegram = (time) =>
  fileOf(
    "result.json",
    json({ type: "private_group", messages: [{ id: 1, type: "message", ...time }] }),
  );
const telegramPage = (title) =>
  fileOf(
    "messages.html",
    `<html><div class="message default" id="message1"><div class="date" title="${title}"></div><div class="from_name">Mara</div></div></html>`,
  );
const discord = (timestamp) =>
  fileOf(
    "chat.json",
    json({
      guild: {},
      channel: { id: "2", name: "general" },
      messages: [{ id: "3", timestamp, content: "a", author: { id: "8", name: "mara" } }],
    }),
  );
const slack = (at, ...zones) =>
  folderOf({
    "users.json": json(zones.map((tz, index) => ({ id: `U${index}`, tz }))),
    "general/2026-03-14.json": json([{ user: "U0", ts: String(Date.parse(at) / 1000), text: "a" }]),
  });
const element = (at) =>
  fileOf(
    "export.json",
    json({
      room_name: "Family",
      messages: [
        {
          type: "m.room.message",
          event_id: "$1",
          sender: "@m:x",
          origin_server_ts: Date.parse(at),
          content: { body: "a" },
        },
      ],
    }),
  );

async function timesIn(path) {
  const [{ at, wallClock }] = (await readAll(path)).lines;
  return { at: minute(at), shown: minute(wallClock), zone: (await open(path)).assumedZone };
}

const SHOWN = "2026-03-14T23:58";

describe.each([
  ["America/New_York", "2026-03-15T03:58"],
  ["Asia/Tokyo", "2026-03-14T14:58"],
])("on a computer in %s", (zone, instant) => {
  const read = (write) => {
    vi.stubEnv("TZ", zone);
    return timesIn(write());
  };

  test.each([
    ["WhatsApp", () => fileOf("chat.txt", "14/03/2026, 23:58 - Mara: a")],
    ["WeeChat", () => fileOf("room.log", "2026-03-14 23:58:00\tmara\ta")],
    ["ZNC", () => fileOf("2026-03-14.log", "[23:58:00] <mara> a")],
    ["an old Telegram", () => telegram({ date: "2026-03-14T23:58:00" })],
    ["an old Telegram page", () => telegramPage("14.03.2026 23:58:00")],
  ])("the local time of %s is shown as written", async (_app, write) => {
    expect(await read(write)).toEqual({ at: instant, shown: SHOWN });
  });

  test.each([
    ["JSON Lines", () => jsonLine("2026-03-14T23:58:00+05:30")],
    ["Discord", () => discord("2026-03-14T23:58:00.12+05:30")],
    ["IRC", () => fileOf("room.log", "[2026-03-14T23:58:00+0530] <mara> a")],
    ["Telegram", () => telegram({ date: "2026-03-14T23:58:00", date_unixtime: "1773512880" })],
    ["a Telegram page", () => telegramPage("14.03.2026 23:58:00 UTC+05:30")],
  ])("a time with an offset in %s is shown as written", async (_app, write) => {
    expect(await read(write)).toEqual({ at: "2026-03-14T18:28", shown: SHOWN });
  });

  test.each([
    ["JSON Lines", () => jsonLine(`${instant}Z`)],
    ["The Lounge", () => fileOf("room.log", `[${instant}:00.000Z] <mara> a`)],
    ["Element", () => element(`${instant}Z`)],
    ["Slack, with no member's zone", () => slack(`${instant}Z`, null, "Mars/Olympus")],
  ])("UTC in %s is shown in the computer's zone", async (_app, write) => {
    expect(await read(write)).toEqual({ at: instant, shown: SHOWN, zone });
  });

  test.each([
    ["2026-03-14T22:58", SHOWN],
    ["2026-07-14T21:58", "2026-07-14T23:58"],
  ])("Slack's %s is shown where most members are", async (at, shown) => {
    const write = () => slack(`${at}Z`, "Asia/Dubai", "Europe/Berlin", "Europe/Berlin");
    expect(await read(write)).toEqual({ at, shown, zone: "Europe/Berlin" });
  });

  test("JSON Lines with no offset are UTC, and shown as written", async () => {
    expect(await read(() => jsonLine(SHOWN))).toEqual({ at: SHOWN, shown: SHOWN });
  });

  test("an hour that New York's clocks skip is shown as written", async () => {
    const { shown } = await read(() => fileOf("chat.txt", "2026-03-08, 02:30 - Mara: a"));
    expect(shown).toBe("2026-03-08T02:30");
  });
});

test("an IRC log that names its day once goes on past midnight", async () => {
  const log = "--- Log opened Sat Mar 14 23:00:00 2026\n23:58 <mara> a\n00:02 <theo> b";
  const { lines } = await readAll(fileOf("room.log", log));
  expect(lines.map(({ wallClock }) => minute(wallClock))).toEqual([SHOWN, "2026-03-15T00:02"]);
});
