import { describe, expect, test } from "vitest";
import { fileOf, folderOf, readAll } from "./reading.test-support.ts";

const chat = (...lines) => readAll(fileOf("chat.txt", `${lines.join("\n")}\n`));
const said = ({ lines }) => lines.map(({ sender, text }) => `${sender?.name}|${text}`);
const json = (value) => JSON.stringify(value, undefined, 1);

describe("WhatsApp", () => {
  test.each([
    "7.30 (ish) works, Juno can you book it?",
    "config.json (the old one)",
    "<https://example.com>",
  ])("%s is text, not media", async (text) => {
    const { lines } = await chat(`13/01/2025, 09:07 - Theo: ${text}`);
    expect(lines).toMatchObject([{ text, media: undefined }]);
  });

  test.each([
    ["13.01.25, 1:05 nachm. - Mara: hallo", [2025, 0, 13, 13, 5]],
    ["2025. 1. 13. 오후 1:05 - Mara: hallo", [2025, 0, 13, 13, 5]],
    ["2025/1/13 下午1:05 - Mara: hallo", [2025, 0, 13, 13, 5]],
    ["[14:56:00, 18/3/25] Mara: hallo", [2025, 2, 18, 14, 56]],
    ["\u200F١٣\u200F/١\u200F/٢٠٢٥، ١:٠٥ م - Mara: hallo", [2025, 0, 13, 13, 5]],
    ["[R7/01/13 13:05:00] Mara: hallo", [2025, 0, 13, 13, 5]],
  ])("%s has its sender and time", async (line, [year, month, day, hour, minute]) => {
    const at = new Date(year, month, day, hour, minute).getTime();
    expect((await chat(line)).lines).toMatchObject([
      { at, sender: { name: "Mara" }, text: "hallo" },
    ]);
  });

  test("invisible marks neither lose nor join messages", async () => {
    const read = await chat(
      "\uFEFF13/01/2025, 09:07 - Theo: one",
      "\uFEFF13/01/2025, 09:08 - Mara: \u200Etwo",
    );
    expect(said(read)).toEqual(["Theo|one", "Mara|two"]);
  });

  test("a notice with a colon in it is no person", async () => {
    const notice = '13/01/2025, 09:08 - Mara changed the subject from "Trip" to "Trip: Rome"';
    expect(said(await chat("13/01/2025, 09:07 - Theo: one", notice))).toEqual(["Theo|one"]);
  });

  test("a date inside a message starts no other", async () => {
    const read = await chat(
      "13/01/2025, 09:07 - Theo: next week",
      "20/01/2025 10:00 Dentist: bring card",
    );
    expect(said(read)).toEqual(["Theo|next week\n20/01/2025 10:00 Dentist: bring card"]);
  });

  test.each([
    ["colons", `Theo: <${":".repeat(128_000)}`],
    ["spaces", `Theo: @\u2068${" ".repeat(64_000)}x`],
    ["combining marks", `a${"\u0301\u0316".repeat(100_000)}: hello`],
  ])("the messages around a line of endless %s are read", async (_what, line) => {
    const read = await chat(
      ...["Mara: one", line, "Mara: two"].map((each) => `13/01/2025, 09:07 - ${each}`),
    );
    expect([said(read).at(0), said(read).at(-1)]).toEqual(["Mara|one", "Mara|two"]);
  });
});

test.each([
  [
    "WeeChat",
    "2025-01-13 09:07:00\t-->\tines (i@host) has joined\n2025-01-13 09:07:00\tmara\tone: a\n2025-01-13 09:08:00\t@theo\ttwo",
  ],
  [
    "WeeChat in colour",
    "2025-01-13 09:07:00\t\x1B[36mmara\x1B[0m\tone: a\n2025-01-13 09:08:00\t\x1B[92m@\x1B[35mtheo\ttwo",
  ],
  [
    "irssi",
    "--- Log opened Mon Jan 13 09:00:00 2025\n09:07 < mara> one: a\n09:07 -!- ines has joined #room\n09:08 <@theo> two",
  ],
  [
    "HexChat",
    "**** BEGIN LOGGING AT Mon Jan 13 09:00:00 2025\n\nJan 13 09:07:00 <mara>\tone: a\nJan 13 09:08:00 <theo>\ttwo",
  ],
  [
    "mIRC",
    "Session Start: Mon Jan 13 09:00:00 2025\n[09:07] <mara> \x02one\x02: a\n[09:07] * ines has joined #room\n[09:08] <theo> two",
  ],
])("a log of %s is read as IRC, without its notices", async (_client, log) => {
  const read = await chat(log);
  expect(said(read)).toEqual(["mara|one: a", "theo|two"]);
  expect(read.lines[0].at).toBe(new Date(2025, 0, 13, 9, 7).getTime());
});

test.each([
  [
    "DiscordChatExporter's text",
    "general.txt",
    `${"=".repeat(62)}\nGuild: Friends\nChannel: general\n${"=".repeat(62)}\n\n[13/01/2025 09:07] mara\nhello\n`,
  ],
  [
    "Messenger",
    "message_1.json",
    json({
      participants: [{ name: "Mara" }],
      messages: [{ sender_name: "Mara", timestamp_ms: 1, content: "hi" }],
    }),
  ],
])("%s is refused once, by its name", async (name, file, content) => {
  await expect(readAll(fileOf(file, content))).rejects.toThrow(name);
});

test("a long id beside a field nested 10,000 deep is one bad line", async () => {
  const deep = `{"id":1234567890123456789,"text":"a","x":${"[".repeat(10_000)}${"]".repeat(10_000)}}`;
  const { lines, problems } = await readAll(fileOf("room.jsonl", `${deep}\n{"text":"b"}\n`));
  expect([lines.map(({ text }) => text), problems.length]).toEqual([["b"], 1]);
});

test("Slack's folder gives a room for each channel, with names, tags and threads", async () => {
  const folder = folderOf({
    "users.json": json([
      { id: "U1", name: "mara" },
      { id: "U2", name: "juno", is_bot: true },
    ]),
    "channels.json": json([
      { id: "C1", name: "general" },
      { id: "C2", name: "ops" },
    ]),
    "general/2025-01-13.json": json([
      { type: "message", subtype: "channel_join", user: "U1", ts: "1.0", text: "joined" },
      { type: "message", user: "U1", ts: "2.0", text: "<@U2> is 1 &lt; 2?" },
      { type: "message", user: "U2", ts: "3.0", thread_ts: "2.0", text: "Yes." },
    ]),
    "ops/2025-01-13.json": json([{ type: "message", user: "U1", ts: "4.0", text: "done" }]),
  });
  expect(await readAll(folder, { self: ["Juno"] })).toMatchObject({
    rooms: ["#general", "#ops"],
    lines: [
      { text: "@juno is 1 < 2?", mention: "tag" },
      { self: true, thread: "2.0" },
      { text: "done" },
    ],
  });
});

test("a reply to the agent is one in Discord's and Element's exports", async () => {
  const timestamp = "2025-01-13T09:07:00+00:00";
  const juno = { id: "9", name: "juno", isBot: true };
  const discord = {
    guild: { id: "1" },
    channel: { id: "2", name: "general" },
    messages: [
      { id: "3", timestamp, content: "Tea?", author: juno },
      {
        id: "4",
        type: "Reply",
        timestamp,
        content: "yes",
        author: { id: "8", name: "mara" },
        mentions: [juno],
        reference: { messageId: "3" },
      },
    ],
  };
  const event = { type: "m.room.message", origin_server_ts: 1 };
  const element = {
    room_name: "Family",
    messages: [
      { ...event, event_id: "$3", sender: "@juno:x", content: { body: "Tea?" } },
      {
        ...event,
        event_id: "$4",
        sender: "@mara:x",
        content: {
          body: "> <@juno:x> Tea?\n\nyes",
          "m.relates_to": { "m.in_reply_to": { event_id: "$3" } },
        },
      },
    ],
  };
  for (const exported of [discord, element]) {
    const { lines } = await readAll(fileOf("chat.json", json(exported)), { self: ["Juno"] });
    expect(lines).toMatchObject([{ self: true }, { text: "yes", mention: "reply" }]);
  }
});
