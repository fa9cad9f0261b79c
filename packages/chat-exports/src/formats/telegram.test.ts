import { describe, expect, it } from "vitest";
import { fileOf, open, readAll } from "../reading.test-support.ts";

const juno = { from: "Juno", from_id: "user9" };
const self = ["Juno", "@juno_bot"];

function exportOf(messages: object[], type = "private_supergroup"): string {
  const base = { type: "message", date: "2026-03-01T10:30:00", date_unixtime: "1772357400" };
  const filled = messages.map((message, index) => ({
    id: index + 1,
    ...base,
    from: "Mara",
    from_id: "user1",
    text: "",
    ...message,
  }));
  const chat = { name: "Family", type, id: 1234567890, messages: filled };
  return fileOf("result.json", JSON.stringify(chat, undefined, 1));
}

describe("a Telegram export", () => {
  it("joins entities, and leaves out service messages", async () => {
    const file = exportOf([
      { type: "service", action: "invite_members" },
      { type: "unsupported", date: undefined },
      { text: ["see ", { type: "link", text: "example.org" }, "!"], from: null },
    ]);
    expect(await readAll(file)).toMatchObject({
      lines: [
        {
          id: 3,
          at: 1772357400_000,
          text: "see example.org!",
          sender: { id: "1", name: "Deleted Account" },
        },
      ],
      problems: [],
    });
    expect((await open(file)).place).toEqual({ channel: "telegram", chat: "-1001234567890" });
  });

  it("tells tags of and replies to the agent from those of others", async () => {
    const file = exportOf([
      { text: [{ type: "mention", text: "@Juno_bot" }] },
      { ...juno, text: "Yes?", reply_to_message_id: 1 },
      { text: "this", reply_to_message_id: 2 },
      { text: "that", reply_to_message_id: 1, from: "Theo", from_id: "user2" },
      { text: [{ type: "mention_name", text: "T", user_id: 2 }] },
      { text: "elsewhere", reply_to_message_id: 2, reply_to_peer_id: "channel5" },
    ]);
    expect((await readAll(file, { self })).lines).toMatchObject([
      { mention: "tag" },
      { self: true, to: ["1"] },
      { mention: "reply", replyTo: undefined },
      { mention: "none", replyTo: { id: "1", name: "Mara" } },
      { mention: "none", tagged: ["2"] },
      { mention: "none" },
    ]);
  });

  it("knows stickers, media and bots", async () => {
    const file = exportOf([
      { media_type: "sticker", file: "a.webp", sticker_emoji: "👍" },
      { photo: "(File not included.)", text: "look" },
      { media_type: "voice_message", file: "a.ogg" },
      { file: "a.pdf", from: "Feeds" },
      { text: "Vote", inline_bot_buttons: [[]] },
    ]);
    const { lines } = await readAll(file, { bots: ["feeds"] });
    expect(lines.map(({ media }) => media)).toEqual([
      "sticker",
      "photo",
      "voice",
      "file",
      undefined,
    ]);
    expect(lines.map(({ sender }) => sender?.isBot)).toEqual([false, false, false, true, true]);
  });

  it("keeps a forum's topics apart", async () => {
    const file = exportOf([
      { type: "service", action: "topic_created" },
      { reply_to_message_id: 1 },
      { reply_to_message_id: 2 },
      {},
    ]);
    const { lines } = await readAll(file);
    expect(lines.map(({ thread }) => thread)).toEqual(["1", "1", undefined]);
    expect(lines[0]?.replyTo).toBeUndefined();
  });

  it("takes a private chat for direct messages", async () => {
    expect((await open(exportOf([], "bot_chat"))).isDirect).toBe(true);
  });

  it("names a damaged message, and reads the rest", async () => {
    const { lines, problems } = await readAll(exportOf([{}, { text: 5 }, {}]));
    expect(problems).toEqual([expect.stringContaining("message 2: its text")]);
    expect(lines).toHaveLength(2);
  });

  it.each([
    ['{"type": "private_group",\n"messages": [\n{"id": 1', "result.json:3: it is not valid JSON"],
    ['{\n"about": "", "chats": {"list": []}}', "not the export of a single chat"],
  ])("refuses %j", async (content, message) => {
    await expect(readAll(fileOf("result.json", content))).rejects.toThrow(message);
  });
});
