import { describe, expect, test } from "vitest";
import { fileOf, jsonl, readAll } from "./reading.test-support.ts";

const json = (value) => JSON.stringify(value, undefined, 1);
const numbered = (items, base) => items.map((item, index) => ({ ...base(index + 1), ...item }));

const whatsApp =
  (stamp) =>
  (...items) =>
    fileOf("chat.txt", items.map((item) => `${stamp} ${item}\n`).join(""));
const android = whatsApp("14/03/2026, 09:30 -");
const iPhone = whatsApp("[14/03/2026, 09:30:00]");

function telegram(...items) {
  const messages = numbered(items, (id) => ({
    id,
    type: "message",
    date: "2026-03-14T09:30:00",
    from: "Mara",
    from_id: "user1",
  }));
  return fileOf("result.json", json({ type: "private_group", messages }));
}

function telegramPage(...items) {
  const messages = items.map(
    (item, index) =>
      `<div class="message default" id="message${index + 1}"><div class="date" title="14.03.2026 09:30:00"></div><div class="from_name">Mara</div>${item}</div>`,
  );
  return fileOf("messages.html", `<html>${messages.join("\n")}</html>`);
}

function discord(...items) {
  const messages = numbered(items, (id) => ({
    id: String(id),
    timestamp: "2026-03-14T09:30:00Z",
    content: "",
    author: { id: "1", name: "Mara" },
  }));
  return fileOf("chat.json", json({ guild: {}, channel: { id: "2", name: "general" }, messages }));
}

function slack(...items) {
  return fileOf(
    "general/2026-03-14.json",
    json(numbered(items, (id) => ({ ts: `${id}.0`, user: "U1" }))),
  );
}

function element(...items) {
  const messages = numbered(items, (id) => ({
    type: "m.room.message",
    event_id: `$${id}`,
    sender: "@Mara:x",
    origin_server_ts: id,
  }));
  return fileOf("export.json", json({ room_name: "Family", messages }));
}

const shown = (classes, inner = "") =>
  `<div class="media_wrap"><a class="${classes}">${inner}</a></div>`;
const attached = (fileName) => ({ attachments: [{ fileName }] });
const uploaded = (mimetype, subtype?) => ({ files: [{ mimetype, subtype }] });
const sent = (msgtype, more = {}) => ({ content: { msgtype, body: "a", ...more } });
const MAP = "https://maps.google.com/?q=38.7,-9.1";

test.each([
  [
    "JSON Lines",
    jsonl,
    [
      ["photo", { media: "photo" }],
      ["photo", { media: "Image", text: "" }],
      ["voice", { media: "voice" }],
      ["file", { media: "document" }],
      ["location", { media: "location" }],
      [undefined, { media: "", text: "" }],
      [undefined, { media: null, text: "" }],
    ],
  ],
  [
    "WhatsApp on Android",
    android,
    [
      ["attachment", "Mara: <Media omitted>"],
      ["photo", "Mara: IMG-20260314-WA0001.jpg (file attached)"],
      ["voice", "Mara: PTT-20260314-WA0002.opus (file attached)"],
      ["audio", "Mara: AUD-20260314-WA0003.opus (file attached)"],
      ["sticker", "Mara: STK-20260314-WA0004.webp (file attached)"],
      ["file", "Mara: invoice for photos.odt (file attached)"],
      ["contact", "Mara: Theo.vcf (file attached)"],
      ["location", `Mara: location: ${MAP}`],
    ],
  ],
  [
    "WhatsApp on an iPhone",
    iPhone,
    [
      ["photo", "Mara: \u200EBild weggelassen"],
      ["audio", "Mara: \u200Eaudio omitted"],
      ["voice", "Mara: \u200E<attached: 00000012-AUDIO-2026-03-14-09-30-00.opus>"],
      ["sticker", "Mara: \u200E<attached: 00000013-STICKER-2026-03-14-09-30-00.webp>"],
      ["video", "Mara: \u200EGIF omitted"],
      ["file", "Mara: \u200Edocument omitted"],
      ["contact", "Mara: \u200EContact card omitted"],
      ["location", `Mara: \u200ELocation: ${MAP}`],
    ],
  ],
  [
    "Telegram",
    telegram,
    [
      ["video", { media_type: "video_message", file: "a" }],
      ["video", { media_type: "animation", file: "a" }],
      ["audio", { media_type: "audio_file", file: "a" }],
      ["location", { location_information: {} }],
      ["contact", { contact_information: {} }],
    ],
  ],
  [
    "a Telegram page",
    telegramPage,
    [
      ["photo", shown("photo_wrap")],
      ["voice", shown("media media_voice_message")],
      ["audio", shown("media media_audio_file")],
      ["video", shown("video_file_wrap")],
      ["sticker", shown("media media_photo", '<div class="title">Sticker</div>')],
      ["file", shown("media media_file")],
      ["location", shown("media media_live_location")],
      [undefined, shown("media media_call")],
    ],
  ],
  [
    "Discord",
    discord,
    [
      ["photo", attached("voice chart.PNG")],
      ["voice", attached("voice-message.ogg")],
      ["video", attached("photos.mp4")],
      ["file", attached("gift.xcf")],
      ["sticker", { stickers: [{}] }],
    ],
  ],
  [
    "Slack",
    slack,
    [
      ["photo", uploaded("image/png")],
      ["voice", uploaded("audio/webm", "slack_audio")],
      ["audio", uploaded("audio/mpeg")],
      ["file", uploaded("application/x-apple-diskimage")],
    ],
  ],
  [
    "Element",
    element,
    [
      ["photo", sent("m.image")],
      ["voice", sent("m.audio", { "org.matrix.msc3245.voice": {} })],
      ["audio", sent("m.audio")],
      ["location", sent("m.location")],
    ],
  ],
])("%s says what kind each attachment is", async (_app, write, cases) => {
  const { lines } = await readAll(write(...cases.map(([, message]) => message)));
  expect(lines.map(({ media, text }) => [media, text])).toEqual(cases.map(([kind]) => [kind, ""]));
});

test.each([
  ["WhatsApp on Android", () => android("Mara: POLL:\nTea?\nOPTION: Yes (1 vote)")],
  ["WhatsApp on an iPhone", () => iPhone("Mara: \u200EPOLL:\nTea?\n\u200EOPTION: Yes (1 vote)")],
  ["Telegram", () => telegram({ poll: { question: "Tea?" } })],
  ["a Telegram page", () => telegramPage(shown("media_poll", '<div class="question">Tea?</div>'))],
])("a poll in %s is its question", async (_app, write) => {
  expect((await readAll(write())).lines).toMatchObject([{ media: "poll", text: "Tea?" }]);
});

describe("a reply", () => {
  const toFirst = { "m.relates_to": { "m.in_reply_to": { event_id: "$1" } } };

  test.each([
    [
      "JSON Lines",
      () => jsonl({ id: 7, sender: "Mara", text: "Tea?" }, { text: "yes", replyTo: "7" }),
    ],
    ["Telegram", () => telegram({ text: "Tea?" }, { reply_to_message_id: 1 })],
    [
      "a Telegram page",
      () =>
        telegramPage(
          '<div class="text">Tea?</div>',
          '<div class="reply_to"><a href="#go_to_message1"></a></div>',
        ),
    ],
    ["Discord", () => discord({ content: "Tea?" }, { reference: { messageId: "1" } })],
    ["Element", () => element({ content: { body: "Tea?" } }, sent("m.text", toFirst))],
  ])("in %s has the author and the words that it answers", async (_app, write) => {
    const quote = { text: "Tea?" };
    expect((await readAll(write())).lines[1]).toMatchObject({
      mention: "none",
      replyTo: { name: "Mara" },
      quote,
    });
    expect((await readAll(write(), { self: ["Mara"] })).lines[1]).toMatchObject({
      mention: "reply",
      replyTo: undefined,
      quote,
    });
  });

  test("to a line from before the export has what the export tells of it", async () => {
    const inDiscord = discord({
      reference: { messageId: "0" },
      mentions: [{ id: "9", name: "juno" }],
    });
    expect((await readAll(inDiscord, { self: ["Juno"] })).lines[0].mention).toBe("reply");
    const body = "> <@theo:x> Tea?\n> Or coffee?\n\nyes";
    const inElement = element({ event_id: "$2", content: { ...toFirst, body } });
    expect((await readAll(inElement)).lines).toMatchObject([
      { text: "yes", replyTo: { id: "@theo:x" }, quote: { text: "Tea?\nOr coffee?" } },
    ]);
  });

  test("quotes an attachment's kind, and no half emoji of a long text", async () => {
    const file = jsonl({ text: `${"a".repeat(299)}🙂`, media: "photo" }, { text: "b", replyTo: 1 });
    expect((await readAll(file)).lines[1].quote).toEqual({ text: "a".repeat(299), media: "photo" });
  });
});

describe("namesakes", () => {
  const slackTheo = (user) => ({ user, user_profile: { display_name: "Theo" } });

  test.each([
    [
      "JSON Lines",
      () => jsonl(...[1, 2].map((senderId) => ({ sender: "Theo", senderId, text: "" }))),
    ],
    ["WhatsApp", () => iPhone("Theo: a", "~\u202FTheo: b")],
    ["Telegram", () => telegram({ from: "Theo" }, { from: "Theo", from_id: "user2" })],
    ["Discord", () => discord(...["1", "2"].map((id) => ({ author: { id, name: "Theo" } })))],
    ["Slack", () => slack(slackTheo("U1"), slackTheo("U2"))],
    [
      "Element",
      () => element(...["x", "y"].map((host) => ({ sender: `@Theo:${host}`, ...sent("m.text") }))),
    ],
  ])("in %s have ids of their own", async (_app, write) => {
    const [one, other] = (await readAll(write())).lines.map(({ sender }) => sender);
    expect([one?.name, other?.name]).toEqual(["Theo", "Theo"]);
    expect(one?.id).not.toBe(other?.id);
  });

  test("of the agent are people, once its id is among its names", async () => {
    const file = telegram(
      { from: "Juno", from_id: "user5" },
      { reply_to_message_id: 1 },
      { from: "Juno", from_id: "user9" },
      { text: [{ type: "mention", text: "@juno_bot" }] },
    );
    expect((await readAll(file, { self: ["Juno", "@juno_bot", "9"] })).lines).toMatchObject([
      { self: false },
      { mention: "none", replyTo: { id: "5" } },
      { self: true },
      { mention: "tag" },
    ]);
  });
});
